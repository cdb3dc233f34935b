export const STYLE = `
.ink{--paper:#faf7f0;--ink:#26221c;--past:#625b50;--accent:#8a3b12;--rule:#ddd5c5;--tint:#f0eadb;color-scheme:light dark;
position:fixed;inset:0;display:flex;flex-direction:column;background:var(--paper);color:var(--ink);
font:1.1875rem/1.6 "Iowan Old Style","Palatino Linotype",Palatino,Charter,Georgia,serif;overflow-wrap:anywhere}
@media (prefers-color-scheme:dark){.ink{--paper:#191714;--ink:#e9e3d6;--past:#a69e8f;--accent:#e8b268;--rule:#39342c;--tint:#26221c}}
.ink *{box-sizing:border-box}
.ink [hidden]{display:none!important}
.ink button,.ink select{min-height:44px;padding:0 .75rem;border:0;border-radius:6px;background:none;color:var(--accent);
font:.9375rem/1.3 system-ui,sans-serif;cursor:pointer;touch-action:manipulation}
.ink button[aria-disabled=true]{color:var(--past);opacity:.6;cursor:default}
@media (hover:hover){.ink button:hover{background:var(--tint)}}
.ink :focus-visible{outline:2px solid var(--accent);outline-offset:-2px}
.ink [tabindex="-1"]:focus{outline:0}
.ink>nav{display:flex;flex-wrap:wrap;justify-content:center;gap:0 .5rem;border-bottom:1px solid var(--rule);
padding:env(safe-area-inset-top) .5rem 0}
.ink>main{position:relative;flex:1;overflow-y:auto;padding:0 max(1.25rem,50% - 18rem,env(safe-area-inset-left),env(safe-area-inset-right)) 4rem}
.ink header{margin:clamp(2rem,10vh,5rem) 0 2.5rem;text-align:center}
.ink h1{margin:0;font-size:clamp(1.9rem,7vw,2.6rem);font-weight:400;line-height:1.15}
.ink header p{margin:.6rem 0 0;color:var(--past);font-style:italic}
.ink section p{margin:0 0 .85em}
.ink section:not(:last-child){color:var(--past)}
.ink section+section::before{content:"";display:block;width:3rem;margin:1.5rem auto;border-top:1px solid var(--rule)}
.ink ol,.ink ul{margin:0;padding:0;list-style:none}
.ink .choices{margin-top:1.5rem}
.ink .choices button{width:100%;margin-bottom:.5rem;padding:.55rem 1rem;border:1px solid var(--rule);font:inherit;line-height:1.35;text-align:start}
.ink .last{color:var(--past);font-style:italic;text-align:center}
.ink [role=status]{color:var(--past);font:.9375rem/1.4 system-ui,sans-serif;text-align:center}
.ink>[role=status]:not(:empty){padding:.6rem 1rem max(.6rem,env(safe-area-inset-bottom));border-top:1px solid var(--rule);background:var(--tint)}
.ink dialog{width:min(30rem,100vw - 2rem);max-width:none;padding:1.25rem;border:1px solid var(--rule);border-radius:10px;background:var(--paper);color:var(--ink)}
.ink dialog::backdrop{background:#0008}
.ink h2{margin:0 0 .5rem;font-size:1.4rem;font-weight:400}
.ink dialog p{margin:.5rem 0;color:var(--past);font-size:1rem}
.ink dialog li{display:flex;align-items:center;padding:.3rem 0;border-top:1px solid var(--rule);font-size:1rem;line-height:1.3}
.ink dialog li span{flex:1}
.ink dialog button{flex:none}
.ink dialog small{display:block;color:var(--past)}
.ink dialog div{display:flex;flex-wrap:wrap;justify-content:space-between}
.ink .first{width:100%;margin:.25rem 0 .75rem;border:1px solid var(--accent)}
@media (prefers-reduced-motion:no-preference){.ink section:last-child,.ink .choices li{animation:ink-in .4s}}
@keyframes ink-in{from{opacity:0}}`;
