"""Tables that the scripts in bench/train/ write."""
