import type { Amount, RangedWeapon } from "../unit.js";

/** A weapon's type, read once. */
export class WeaponType {
  readonly range: number;
  readonly isPistol: boolean;
  readonly isOrdnance: boolean;
  readonly snapsAfterMoving: boolean;
  private readonly isRapidFire: boolean;
  private readonly isSalvo: boolean;
  private readonly allowsCharging: boolean;
  private readonly shots: Amount[];

  constructor({ type, range }: RangedWeapon) {
    const [, kind, shots = "1"] = /^(Rapid Fire|\S+)(?: (.*))?$/.exec(type) as string[];
    this.range = range;
    this.isPistol = kind === "Pistol";
    this.isOrdnance = kind === "Ordnance";
    this.snapsAfterMoving = kind === "Heavy";
    this.isRapidFire = kind === "Rapid Fire";
    this.isSalvo = kind === "Salvo";
    this.allowsCharging = kind === "Assault" || this.isPistol;
    this.shots = this.isRapidFire ? [Number(shots), 2 * Number(shots)] : shots.split("/");
  }

  get hasHalfRange(): boolean {
    return this.isRapidFire || this.isSalvo;
  }

  /** Which of `amountOf`'s numbers of shots it fires at this range, or -1 if it cannot fire. */
  modeAt(range: number, moved: boolean, charging: boolean): number {
    const reach = this.isSalvo && moved ? this.range / 2 : this.range;
    if (range > reach || (charging && !this.allowsCharging) || (moved && this.isOrdnance)) return -1;
    return (this.isRapidFire && range <= reach / 2) || (this.isSalvo && !moved) ? 1 : 0;
  }

  amountOf(mode: number): Amount {
    return this.shots[mode];
  }
}
