import type { FieldModel, Model } from '@pnode/model';
import type { Scene } from '@pnode/plot/live';

export type Values = Readonly<Record<string, number>>;

/** A parameter, channel or axis. */
export interface Named {
  readonly name: string;
  readonly unit?: string;
}

export interface Parameter extends Named {
  /** Over the training runs. */
  readonly range: readonly [low: number, high: number];
  readonly log?: boolean;
}

/** A figure along one parameter, such as a bifurcation diagram. The viewer marks the parameter's value on it. */
export interface Diagram {
  readonly title: string;
  readonly parameter: string;
  readonly scene: Scene;
}

export interface ViewerOptions {
  /** Where the sliders start. Default: the middle of each training range, or for a latent field, its first run. */
  readonly mu?: Values;
  /** The initial state, as `predict` takes it. It is needed if the parameters do not determine one. */
  readonly initial?: ArrayLike<number>;
  /** For a vector field. */
  readonly diagrams?: readonly Diagram[];
}

export interface Viewer {
  /** Settles when the first picture has been drawn, or the viewer says why there is none. */
  readonly ready: Promise<void>;
  /** Shows another model with the same parameters and snapshots. The sliders, time, channel and probe stay as they are. */
  update(model: Model | FieldModel): Promise<void>;
  /** Stops all work and empties the element. The models belong to the caller, and are not disposed. */
  dispose(): void;
}
