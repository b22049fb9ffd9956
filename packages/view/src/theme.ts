/** The colours, type and controls of pnode's pages. They apply inside an element of the class `pn`. */
export const THEME = `
.pn {
  color-scheme: light dark;
  --pn-page: #f5f6f8; --pn-paper: #fff; --pn-well: #f1f3f6; --pn-line: #e2e5ea; --pn-track: #d3d8df;
  --pn-ink: #1b1e23; --pn-muted: #5c6572; --pn-accent: #0072b2; --pn-warn: #a34a00; --pn-good: #00785a;
  color: var(--pn-ink);
  font: 14px/1.5 Inter, system-ui, -apple-system, "Segoe UI", Helvetica, Arial, sans-serif;
  -webkit-text-size-adjust: 100%;
}
@media (prefers-color-scheme: dark) {
  .pn {
    --pn-page: #0e1013; --pn-paper: #16181d; --pn-well: #20232a; --pn-line: #2a2e36; --pn-track: #3b414c;
    --pn-ink: #e8eaed; --pn-muted: #9ba4b1; --pn-accent: #4aa8e8; --pn-warn: #f5a662; --pn-good: #3fd0a6;
  }
}
.pn, .pn * { box-sizing: border-box; }
.pn [hidden] { display: none !important; }
.pn :focus-visible { outline: 2px solid var(--pn-accent); outline-offset: 2px; }
.pn-card { background: var(--pn-paper); border: 1px solid var(--pn-line); border-radius: 12px; min-width: 0; }
.pn-muted { color: var(--pn-muted); }
.pn-heading { margin: 0; font-size: 13px; font-weight: 600; line-height: 20px; }
.pn-hint { margin: 8px 0 0; font-size: 12px; color: var(--pn-muted); }
.pn-clip { min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }

.pn-button, .pn-select, .pn-number {
  height: 30px; padding: 0 10px; border: 1px solid var(--pn-line); border-radius: 7px;
  background: var(--pn-paper); color: inherit; font: inherit; font-size: 13px;
}
.pn-button, .pn-select { cursor: pointer; max-width: 100%; }
.pn-button { white-space: nowrap; font-weight: 500; }
.pn-button:hover { background: var(--pn-well); }
.pn-button:disabled { opacity: .5; cursor: default; }
.pn-select { padding: 0 4px; max-width: min(100%, 240px); }
.pn-number { flex: none; width: 92px; height: 28px; padding: 0 8px; text-align: right; font-variant-numeric: tabular-nums; }
.pn-number[aria-invalid=true] { border-color: var(--pn-warn); outline-color: var(--pn-warn); }
.pn-chips { display: inline-flex; max-width: 100%; padding: 2px; border-radius: 8px; background: var(--pn-well); }
.pn-chips button {
  height: 26px; min-width: 30px; padding: 0 10px; border: 0; border-radius: 6px; background: none;
  color: var(--pn-muted); font: inherit; font-size: 13px; font-weight: 500; cursor: pointer;
}
.pn-chips [aria-pressed=true] { background: var(--pn-paper); color: var(--pn-ink); box-shadow: 0 0 0 1px var(--pn-track); }
.pn-field { display: inline-flex; align-items: center; gap: 6px; min-width: 0; font-size: 13px; }

.pn-slider { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: center; column-gap: 12px; }
.pn-slider > .pn-clip { font-weight: 500; }
.pn-slider > .pn-clip span { font-weight: 400; }
.pn-rail { position: relative; grid-column: 1 / -1; height: 28px; }
.pn-rail input { position: relative; display: block; width: 100%; height: 100%; margin: 0; appearance: none; background: none; cursor: pointer; border-radius: 6px; }
.pn-rail input::-webkit-slider-thumb { appearance: none; width: 16px; height: 16px; border-radius: 50%; border: 2px solid var(--pn-thumb, var(--pn-accent)); background: var(--pn-paper); box-shadow: 0 1px 3px #0003; }
.pn-rail input::-moz-range-thumb { box-sizing: border-box; width: 16px; height: 16px; border-radius: 50%; border: 2px solid var(--pn-thumb, var(--pn-accent)); background: var(--pn-paper); }
.pn-track { position: absolute; inset: 12px 8px auto; height: 4px; border-radius: 2px; background: var(--pn-track); }
.pn-track b { position: absolute; inset-block: 0; border-radius: 2px; background: var(--pn-accent); }
.pn-track i { position: absolute; top: -3px; width: 2px; height: 10px; margin-left: -1px; border-radius: 1px; background: var(--pn-accent); }
.pn-ends { grid-column: 1 / -1; margin-top: -4px; text-align: center; font-size: 11px; color: var(--pn-muted); }
.pn-outside { --pn-thumb: var(--pn-warn); }
.pn-outside .pn-number { color: var(--pn-warn); }
.pn-inline { display: flex; flex: 1 1 230px; min-width: 0; }
.pn-inline > .pn-clip { flex: none; max-width: 30%; order: 1; }
.pn-inline .pn-number { order: 2; width: 84px; margin-left: -4px; }
.pn-inline .pn-rail { flex: 1; min-width: 0; }
.pn-time { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; margin-top: 10px; }
.pn-play { flex: none; display: grid; place-items: center; width: 32px; height: 32px; padding: 0; border: 0; border-radius: 50%; background: var(--pn-accent); cursor: pointer; }
.pn-play::before { content: ""; width: 12px; height: 12px; background: var(--pn-paper); clip-path: polygon(15% 0, 100% 50%, 15% 100%); }
.pn-play[aria-label=Pause]::before { clip-path: polygon(8% 0, 38% 0, 38% 100%, 62% 100%, 62% 0, 92% 0, 92% 100%, 8% 100%); }

.pn-viewer { container-type: inline-size; }
.pn-frame { display: grid; grid-template: "stage" "side" "panels" "save" / minmax(0, 1fr); }
.pn-stage { grid-area: stage; padding: 14px; }
.pn-tools { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 12px; min-height: 30px; margin-bottom: 10px; }
.pn-tools > :first-child { margin-right: auto; }
.pn-side { grid-area: side; display: flex; flex-direction: column; gap: 14px; padding: 14px; border-top: 1px solid var(--pn-line); }
.pn-side > .pn-heading { line-height: 30px; margin-bottom: -6px; }
.pn-notice { min-height: 54px; font-size: 12px; color: var(--pn-muted); white-space: pre-line; overflow-wrap: anywhere; }
.pn-notice[data-warns] { color: var(--pn-warn); }
.pn-save { grid-area: save; display: flex; flex-wrap: wrap; align-content: end; gap: 6px; padding: 14px; border-top: 1px solid var(--pn-line); }
.pn-save .pn-heading { width: 100%; }
.pn-save .pn-button { height: 28px; padding: 0 9px; font-size: 12px; }
.pn-panels { grid-area: panels; display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 250px), 1fr)); overflow: hidden; }
.pn-panel { min-width: 0; padding: 14px; border-top: 1px solid var(--pn-line); box-shadow: -1px 0 var(--pn-line); }
.pn-panel > header { display: flex; justify-content: space-between; align-items: baseline; gap: 12px; margin-bottom: 6px; font-size: 12px; font-variant-numeric: tabular-nums; }
.pn-panel > header .pn-heading { flex: none; max-width: 100%; }
@container (min-width: 720px) {
  .pn-frame { grid-template: "side stage" 1fr "save stage" "panels panels" / 260px minmax(0, 1fr); }
  .pn-stage, .pn-side, .pn-save, .pn-panel { padding: 16px 20px; }
  .pn-side, .pn-save { border-top: 0; border-right: 1px solid var(--pn-line); }
  /* Sliders never scroll, but a long list of warnings does, so that it moves nothing else. */
  .pn-side { contain: size; overflow-y: auto; min-height: calc(var(--pn-sliders) * 48px + var(--pn-rows) * 35px + 130px); }
}
@media (pointer: coarse) {
  .pn-number, .pn-select { font-size: 16px; }
  .pn-number { width: 104px; }
}
`;

let sheet: CSSStyleSheet | undefined;

/** Adds `THEME` to the page or to a shadow root, once. `mountViewer` does this itself. */
export function installTheme(root: DocumentOrShadowRoot = document): void {
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(THEME);
  // It goes first, so that an app's own adopted sheets win.
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
}

/** Installs the theme where it reaches `element`. */
export function installThemeFor(element: Element): void {
  const root = element.getRootNode();
  installTheme(root instanceof ShadowRoot ? root : document);
}
