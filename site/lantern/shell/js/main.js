import { startControls } from "./controls.js";
import { startEngine } from "./engine.js";
import { startFiles } from "./files.js";
import { startNavigation } from "./navigation.js";
import { startOffline } from "./offline.js";
import { startPanels } from "./panels.js";
import { startTaps } from "./taps.js";
import { startWidgets } from "./widgets.js";

startEngine();
startWidgets();
startTaps();
startControls();
startPanels();
startFiles();
startOffline();
startNavigation();
dispatchEvent(new Event("lantern-started"));
