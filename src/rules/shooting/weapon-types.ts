import type { Amount, RangedWeapon } from "../unit.js";

/** What limits a model's shooting. */
export interface Footing {
  /** It moved this turn, and is not Relentless. */
  moved: boolean;
  /** It means to charge, and is not Relentless. */
  charging: boolean;
}

export const STEADY: Footing = { moved: false, charging: false };

/** A weapon's type, read once. */
export class WeaponType {
  private readonly kind: string;
  private readonly shots: Amount[];

  constructor(readonly weapon: RangedWeapon) {
    const [, kind, shots = "1"] = /^(Rapid Fire|\S+)(?: (.*))?$/.exec(weapon.type) as string[];
    this.kind = kind;
    this.shots = kind === "Rapid Fire" ? [Number(shots), 2 * Number(shots)] : shots.split("/");
  }

  /** Which of `amountOf`'s numbers of shots it fires at this range, or -1 if it cannot fire. */
  modeAt(range: number, { moved, charging }: Footing): number {
    const { kind } = this;
    const reach = kind === "Salvo" && moved ? this.weapon.range / 2 : this.weapon.range;
    if (range > reach || (charging && kind !== "Assault" && kind !== "Pistol") || (moved && kind === "Ordnance"))
      return -1;
    return (kind === "Rapid Fire" && range <= reach / 2) || (kind === "Salvo" && !moved) ? 1 : 0;
  }

  amountOf(mode: number): Amount {
    return this.shots[mode];
  }

  get isPistol(): boolean {
    return this.kind === "Pistol";
  }

  snapsAfterMoving(): boolean {
    return this.kind === "Heavy";
  }

  get isOrdnance(): boolean {
    return this.kind === "Ordnance";
  }
}
