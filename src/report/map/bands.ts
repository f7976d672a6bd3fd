import type { MapLayer } from "../../map/table-map.js";
import { roundStep } from "../bins.js";
import { plain } from "../numbers.js";

/** A layer's values in a few equal bands. Band 0 is exactly 0, and band N ends at N widths. */
export class Bands {
  readonly count: number;
  private readonly width: number;

  constructor(
    private readonly layer: MapLayer,
    most: number,
  ) {
    const highest = layer.values.flat().reduce((top: number, value) => Math.max(top, value ?? 0), 0);
    const hundredths = (100 * highest) / most;
    this.width = (hundredths > 20 && hundredths <= 25 ? 25 : roundStep(hundredths)) / 100;
    this.count = this.of(highest);
  }

  of(value: number): number {
    return value === 0 ? 0 : Math.max(1, Math.ceil(value / this.width - 1e-9));
  }

  /** Where a band ends, with no unit. */
  top(band: number): string {
    return plain(band * this.width * (this.layer.measure === "chance" ? 100 : 1));
  }

  label(band: number): string {
    const unit = this.layer.measure === "chance" ? "%" : "";
    return band === 0 ? `0${unit}` : `${this.top(band - 1)}–${this.top(band)}${unit}`;
  }
}
