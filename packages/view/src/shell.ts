import { liveChart, type LiveChart, type LiveChartOptions } from '@pnode/plot/live';
import { type Download, downloadButton } from './controls/download.js';
import { h, setText } from './dom.js';
import { shortened } from './labels.js';
import { installThemeFor } from './theme.js';

export interface Panel extends LiveChart {
  /** Writes the small text beside the title. */
  caption(text: string): void;
}

/** The frame that every viewer fills: parameters at the side, a large chart with its tools, and small ones below. */
export interface Shell {
  readonly stage: HTMLElement;
  readonly tools: HTMLElement;
  /** The large chart. */
  chart(options: LiveChartOptions): LiveChart;
  panel(title: string, options?: LiveChartOptions): Panel;
  offer(downloads: readonly Download[]): void;
  /** Shows warnings, or if there are none, that all is well. */
  notify(sentences: readonly string[]): void;
  /** Says whether the small charts are still catching up. */
  setBusy(isBusy: boolean): void;
  dispose(): void;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export function mountShell(parent: Element, controls: readonly HTMLElement[]): Shell {
  installThemeFor(parent);
  const notice = h('div', { className: 'pn-notice', role: 'status' });
  const tools = h('div', 'pn-tools');
  const [stage, panels] = [h('div', 'pn-stage', tools), h('div', 'pn-panels')];
  const none = controls.length === 0 && h('div', 'pn-muted', 'This model has none.');
  const side = h('div', 'pn-side', h('h3', 'pn-heading', 'Parameters'), none, ...controls, notice);
  const save = h('div', 'pn-save', h('h3', 'pn-heading', 'Download'));
  const root = h('div', 'pn pn-viewer pn-card', h('div', 'pn-frame', stage, side, panels, save));
  parent.append(root);
  side.style.setProperty('--pn-rows', `${controls.length}`);
  side.style.setProperty('--pn-sliders', `${side.querySelectorAll('.pn-rail').length}`);

  const charts: LiveChart[] = [];
  const add = (element: Element, options: LiveChartOptions): LiveChart =>
    charts[charts.push(liveChart(element, options)) - 1];
  function notify(sentences: readonly string[]): void {
    notice.toggleAttribute('data-warns', sentences.length > 0);
    setText(notice, sentences.map(shortened).join('\n') || 'Within the range of the training data.');
  }
  return {
    stage,
    tools,
    chart: (options) => add(stage, { height: 400, ...options }),
    panel(title, options) {
      const caption = h('span', 'pn-muted pn-clip');
      const panel = h('section', 'pn-panel', h('header', {}, h('h3', 'pn-heading pn-clip', title), caption));
      panels.append(panel);
      return {
        ...add(panel, { height: 180, ...options }),
        caption: (text) => setText(caption, (caption.title = text)),
      };
    },
    offer: (downloads) =>
      save.append(...downloads.map((own) => downloadButton(own, (error) => notify([messageOf(error)])))),
    notify,
    setBusy: (isBusy) => (root.ariaBusy = `${isBusy}`),
    dispose() {
      for (const chart of charts) chart.dispose();
      root.remove();
    },
  };
}
