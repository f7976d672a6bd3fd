import { BLOCK, isShort, type Sampler, type Span } from "../blocks.js";
import { begin } from "../program.js";
import { Tally } from "../tally.js";
import { trialMeter } from "../trial-meter.js";
import { BlockPlayer } from "./block-player.js";
import { unlessOutgrown } from "./heap.js";
import type { StageableProgram, Staging } from "./staging.js";

/** From each of these blocks on, tables are used if a pilot block can make its own within so many paths. */
const TIERS = [
  { block: 0, paths: 500_000 },
  { block: 16, paths: 2_500_000 },
];
/** A pilot gives up at once on a table this large. Others like it would follow. */
const PATHS_A_TABLE = 20_000;
/** A pilot leaves room for the rarer states that later blocks meet. */
const PILOT_SHARE_OF_HEAP = 1 / 2;
/** With fewer boards than this, tables of whole rounds are quicker. */
const FEW_BOARDS = 2_000;
/** With more actions than this, mostly idle ones, the rules are quicker. */
const ACTIONS_A_PART = 16;
const UNKNOWN = Number.POSITIVE_INFINITY;

const mayRepay = ({ boards, stages, parts }: Staging): boolean =>
  boards >= FEW_BOARDS && stages.flat().length <= ACTIONS_A_PART * parts.length;

/**
 * Samples from a table for each part's action, where that repays the making of them. The choice decides how random
 * words are spent, so it depends on the program and the block's number alone.
 */
export class StageSampler implements Sampler {
  private player: BlockPlayer | undefined;
  /** The paths that the pilot is known to need more than, and those that it does need. */
  private tooFew = 0;
  private needed = UNKNOWN;

  /** `other` takes short runs, and every block that is not tabled here. */
  constructor(
    private readonly program: StageableProgram,
    private readonly seed: string,
    private readonly other: Sampler,
  ) {}

  run({ from, to }: Span): Float64Array {
    if (isShort({ from, to })) return this.other.run({ from, to });
    const tally = new Tally(this.program);
    for (let first = from; first < to; ) {
      const block = first / BLOCK;
      const isTabled = this.pilotFits(TIERS.findLast((tier) => tier.block <= block)?.paths ?? 0);
      const nextTier = TIERS.find((tier) => tier.block > block)?.block ?? Number.POSITIVE_INFINITY;
      const end = Math.min(to, (isTabled ? block + 1 : nextTier) * BLOCK);
      // Making tables leaves the board in mid-round.
      begin(this.program);
      tally.add(isTabled ? this.play(block, end - first) : this.other.run({ from: first, to: end }));
      if (isTabled) trialMeter.onTrials?.(end - first);
      first = end;
    }
    return tally.counts;
  }

  private pilotFits(paths: number): boolean {
    if (this.needed === UNKNOWN && paths > this.tooFew) {
      this.needed = unlessOutgrown(() => this.pilot(paths)) ?? UNKNOWN;
      if (this.needed === UNKNOWN) [this.tooFew, this.player] = [paths, undefined];
    }
    return this.needed <= paths;
  }

  /** The paths that a new player takes to make the tables of a block whose seed is always the same. */
  private pilot(paths: number): number {
    const staging = this.program.staging?.();
    if (!staging || !mayRepay(staging)) return UNKNOWN;
    this.player = new BlockPlayer(this.program, staging);
    const { tables, heap } = this.player;
    tables.limits = { paths, pathsATable: PATHS_A_TABLE };
    this.player.play("pilot", 0, BLOCK);
    tables.limits = undefined;
    return heap.used <= PILOT_SHARE_OF_HEAP * heap.cells.length ? tables.paths : UNKNOWN;
  }

  /** A heap that has filled up is replaced. */
  private play(block: number, count: number): Float64Array {
    const play = (): Float64Array => (this.player as BlockPlayer).play(this.seed, block, count);
    const counts = unlessOutgrown(play);
    if (counts) return counts;
    this.player = new BlockPlayer(this.program, (this.player as BlockPlayer).staging);
    return play();
  }
}
