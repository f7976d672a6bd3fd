import { InputError } from "../../input/problem.js";
import { assets } from "../assets.js";
import type { Reply, Tasks } from "../worker/main.js";

const SOURCE = URL.createObjectURL(new Blob([assets.worker], { type: "text/javascript" }));

/** The signal of a task that nothing calls off. */
export const NEVER = new AbortController().signal;

/** Web workers that take tasks in turn. They start when they are first needed. */
export class Pool {
  private readonly idle: Worker[] = [];
  private readonly waiting: (() => void)[] = [];
  private busy = 0;

  /** A task that is called off has `graceMs` to finish, since a worker that is stopped loses its warmed-up code. */
  constructor(
    readonly size: number,
    private readonly graceMs: number,
  ) {}

  /** Starts a worker before it is needed. */
  warm(): void {
    this.idle.push(new Worker(SOURCE));
  }

  async run<Name extends keyof Tasks>(
    signal: AbortSignal,
    task: Name,
    ...args: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    if (this.busy < this.size) this.busy++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      signal.throwIfAborted();
      const reply = await this.ask({ task, args }, signal);
      if ("problems" in reply) throw new InputError(reply.problems);
      if ("fault" in reply) throw new Error(reply.fault);
      return reply.outcome as Awaited<ReturnType<Tasks[Name]>>;
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.busy--;
    }
  }

  private ask(message: { task: string; args: unknown[] }, signal: AbortSignal): Promise<Reply> {
    const worker = this.idle.pop() ?? new Worker(SOURCE);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let callOff: () => void;
    return new Promise<Reply>((resolve, reject) => {
      const stop = (reason: unknown): void => {
        worker.terminate();
        reject(reason);
      };
      callOff = () => {
        timer = setTimeout(stop, this.graceMs, signal.reason);
      };
      signal.addEventListener("abort", callOff);
      worker.onerror = (event) => stop(new Error(event.message ?? "the browser did not start a web worker"));
      worker.onmessage = ({ data }) => {
        this.idle.push(worker);
        resolve(data);
      };
      worker.postMessage(
        message,
        message.args.filter((arg) => arg instanceof MessagePort),
      );
    }).finally(() => {
      clearTimeout(timer);
      signal.removeEventListener("abort", callOff);
    });
  }
}

/** Lists the units of imported files, which can take seconds. */
export const importer = new Pool(1, 20_000);
/** Reads scenarios. */
export const reader = new Pool(1, 20_000);
/** Gives first answers, and so is never left behind a long task. */
export const previewPool = new Pool(1, 1_000);
/** Draws whole reports. */
export const reportPool = new Pool(1, 2_000);
/** Runs whichever of a map, a study and a trace is on show. */
export const studyPool = new Pool(1, 300);
/** Samples. One core is left for the page. */
export const samplePool = new Pool(Math.max(1, Math.min(8, navigator.hardwareConcurrency - 1)), 400);
/** Conducts an army's review, and plays its games. The page has little to do meanwhile, so they take every core. */
export const reviewPool = new Pool(1, 2_000);
export const gamesPool = new Pool(Math.max(1, Math.min(8, navigator.hardwareConcurrency)), 400);
