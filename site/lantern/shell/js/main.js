import { startControls } from "./controls.js";
import { startEngine } from "./engine.js";
import { startFiles } from "./files.js";
import { startNavigation } from "./navigation.js";
import { startPanels } from "./panels.js";
import { startTaps } from "./taps.js";
import { startWidgets } from "./widgets.js";

startEngine();
startWidgets();
startTaps();
startControls();
startPanels();
startFiles();
startNavigation();
dispatchEvent(new Event("lantern-started"));
