/**
 * Whoever wants to know this thread's pace sets `onTrials`, which is called with each few trials played.
 * A span of slow trials can take minutes, which is too long to wait for a first estimate.
 */
export const trialMeter: { onTrials?(count: number): void } = {};
