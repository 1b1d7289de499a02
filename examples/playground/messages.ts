// What the page and its worker say to each other. Each request gets one reply.

/** What the controls are set to. */
export interface Job {
  readonly backend: 'cpu' | 'webgpu';
  readonly preset: string;
  readonly text: string;
}

/** The seconds played so far, and the pointer's place. */
export type Moment = Readonly<Record<'t' | 'px' | 'py', number>>;

export interface Request {
  readonly job: Job;
  readonly moment: Moment;
}

export interface Frame {
  readonly image: ImageData;
  readonly device: string;
  /** Those of the visitor's program, without the one that colours its values. */
  readonly kernels: readonly { readonly template: string; readonly source: string }[];
  readonly kernelMs: number;
  readonly liveBytes: number;
  readonly compiles: number;
}

export interface Failure {
  readonly error: string;
  /** True when the device could not be opened at all. */
  readonly noDevice?: boolean;
}

export type Reply = Frame | Failure;
