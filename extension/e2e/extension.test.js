// The extension in the real SillyTavern. It is slow to start, so all the suites share one.
import "./install.js";
import "./panel.js";
import "./corrections.js";
import "./long-chats.js";
import "./following.js";
import "./prompt.js";
import "./report.js";
import "./recall.js";
