"""What is known about English, as tables that people edit."""
