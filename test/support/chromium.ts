import { existsSync } from "node:fs";
import { chromium } from "playwright-core";

const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
export const NO_CHROMIUM = !existsSync(executablePath);

/** Each would start a process for every new profile. This list replaces Playwright's, so it repeats what matters of that. */
const UNUSED = [
  ...["InitialWebUI", "PreloadTopChromeWebUI", "SpareRendererForSitePerProcess", "WebUIReloadButton"],
  ...["WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "WebUIOmniboxPopup"],
  ...["AimEnabled", "DestroyProfileOnBrowserClose", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"],
  ...["OptimizationHints", "PaintHolding", "PreconnectToSearch"],
];

/** A test's page closes before V8's last tier of compiling has repaid itself. */
const args = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  "--js-flags=--no-turbofan",
  `--disable-features=${UNUSED}`,
];

export const launchChromium = () => chromium.launch({ executablePath, args });
