/** What a whole page needs beside the theme. */
export const PAGE_STYLE = `
body.pn { margin: 0; background: var(--pn-page); }
main { max-width: 1200px; margin: 0 auto; padding: clamp(20px, 3vw, 36px) clamp(10px, 3vw, 32px) 32px; }
main > header, section > h2, section > p, footer { padding-inline: 4px; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: clamp(22px, 3vw, 28px); font-weight: 650; line-height: 1.25; letter-spacing: -.02em; }
h2 { margin: 0; font-size: 18px; font-weight: 620; letter-spacing: -.01em; }
main > header p, section > p { max-width: 88ch; margin: 4px 0 0; color: var(--pn-muted); }
main > header p { max-width: none; }
main > section { margin-top: 20px; }
main > section:has(> h2) { margin-top: 44px; }
main > section > :is(div, ul), main > section > :is(div, ul) + p { margin: 14px 0 0; }
footer { margin-top: 24px; font-size: 12px; color: var(--pn-muted); }
.pn-facts { display: flex; flex-wrap: wrap; gap: 12px; margin: 22px 0 0; }
.pn-facts > div { flex: 1 1 150px; padding: 14px 16px; }
.pn-facts :is(dt, dd) { margin: 0; font-size: 12px; color: var(--pn-muted); overflow-wrap: anywhere; }
.pn-facts dt + dd { font-size: clamp(20px, 2.4vw, 26px); font-weight: 600; letter-spacing: -.02em; color: var(--pn-ink); }
.pn-padded { padding: clamp(14px, 2vw, 20px); }
.pn-tools.pn-flush { margin-bottom: 0; font-size: 13px; min-width: 0; overflow-wrap: anywhere; }
.pn-cards { display: flex; flex-wrap: wrap; gap: 12px; }
.pn-cards > div { flex: 1 1 300px; }
.pn-cards:has(> :nth-child(4):last-child) > div { flex-basis: 400px; }
.pn-row { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr)); gap: 16px 24px; margin-top: 16px; }
.pn-row > div { min-width: 0; }
:is(.pn-cards, .pn-row) .pn-heading { margin-bottom: 4px; }
.pn-scroll { overflow: auto; max-height: 480px; }
.pn-figures { display: flex; flex-wrap: wrap; gap: 12px; }
figure { flex-grow: 1; margin: 0; }
figure div { margin-top: 8px; overflow-x: auto; }
figure img { display: block; max-width: 100%; margin: auto; }
table { width: 100%; border-collapse: collapse; font-size: 13px; }
th, td { padding: 9px 12px; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
:is(th, td):first-child { padding-left: clamp(14px, 2vw, 20px); }
:is(th, td):last-child { padding-right: clamp(14px, 2vw, 20px); }
th { position: sticky; top: 0; background: var(--pn-paper); color: var(--pn-muted); font-weight: 500; }
td { border-top: 1px solid var(--pn-line); }
.pn-words { text-align: left; font-variant-numeric: normal; }
.pn-good { color: var(--pn-good); font-weight: 600; }
.pn-bad { color: var(--pn-warn); font-weight: 600; }
.pn-list { padding: 12px 20px 12px 36px; overflow-wrap: anywhere; }
.pn-list li { margin: 4px 0; }
.pn-list li::marker { color: var(--pn-muted); }
.pn-code { padding-left: 20px; list-style: none; font: 13px/1.6 ui-monospace, Menlo, Consolas, monospace; }
@media print { body.pn { background: none; } .pn-card { break-inside: avoid; } .pn-scroll { max-height: none; } }
`;
