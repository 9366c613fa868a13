// The drawings of items, on a grid of 32. The first whose graphics or name fit is used.

/** @typedef {import('./colour.js').Colour} Colour */
/** A main colour, which a hue replaces, and its outline; then details as colour and outline.
 * @typedef {{graphics: number[], name: RegExp, colour: Colour, path: string, details: string[]}} Icon */

/** @type {Record<string, Colour>} */
const C = { cloth: [40, 26, 74], leather: [26, 44, 38], steel: [212, 12, 70], wood: [28, 44, 42], gold: [46, 85, 56] };
const HAFT = '#7a5230', LEAF = '#5a9a3a', BONE = '#eadfc8';
/** The graphics that shoot. */
export const BOWS = [0x13B2, 0xF50, 0x13FD];
/** @param {number} x @param {number} y @param {number} rx */
const disc = (x, y, rx, ry = rx) => `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
/** @type {(name: RegExp, graphics: number[], colour: Colour, path: string, ...details: string[]) => Icon} */
const icon = (name, graphics, colour, path, ...details) => ({ name, graphics, colour, path, details });
const SHIRT = 'M11 6l5 3 5-3 8 6-3 5-4-2v12H10V15l-4 2-3-5z', LEGS = 'M9 4h14l2 24h-7l-2-15-2 15H7z';
const FLASK = 'M13 5h6v8q7 4 6 10-1 5-9 5t-9-5q-1-6 6-10z', CORK = [HAFT, 'M13 3h6v4h-6z'], BOTTLE = 'M14 4h4v8l4 4v13H10V16l4-4z';
const GEM = 'M10 10h12l5 6-11 12L5 16z', FACETS = ['#fff6', 'M10 10l3 6 3-6 3 6 3-6M5 16h22'], HEAP = 'M4 25q6-3 12-13 6 10 12 13-12 4-24 0';
const SPRIG = 'M15 28V17q-9 0-9-8 8 0 9 6 0-9 9-11 2 9-7 12v12z', ROOT = 'M16 4q6 2 4 10l6 5-2 2-5-3 2 10h-3l-3-8-3 8H9l3-11-5 2-1-2 6-4q-2-8 4-9';
const STALK = [LEAF, 'M16 12q0-7 7-6-1 6-7 6'], SHIELD = 'M6 5h20q2 17-10 24Q4 22 6 5', COLLAR = 'M6 12q10 6 20 0l2 9q-12 8-24 0z';
const DRUMSTICK = 'M13 18q-4-10 5-13 11 0 9 9-3 8-12 6z', SHANK = [BONE, 'M13 17l3 3-7 7-4 1 1-4z'], FOWL = disc(15, 19, 11, 8), WING = [BONE, 'M22 13l6-5 2 2-6 6z'];
const POLE = [HAFT, 'M24 6l2 2L4 30l-2-2z'], HANDLE = [HAFT, 'M21 8l2 2L6 28l-2-2z'], BOOK = 'M7 5h18v22H7z', PAGES = [BONE, 'M9 24h16v3H9z'];
/** One drawing in several colours, by graphic. The first serves for the name.
 * @type {(name: RegExp, colours: Record<number, Colour>, path: string, ...details: string[]) => Icon[]} */
const tinted = (name, colours, path, ...details) => Object.entries(colours).map(([graphic, colour]) => icon(name, [Number(graphic)], colour, path, ...details));
const GLOVE = 'M11 28v-8l-5-6 3-2 3 3V5h11v15l-2 8z';

export const ICONS = [
  icon(/coin/, [0xEED, 0xEEE, 0xEEF], C.gold, disc(10, 22, 7, 4) + disc(22, 23, 7, 4), '#f7d560', disc(16, 18, 7, 4), '#ffe98f', disc(15, 13, 7, 4)),
  icon(/backpack/, [0xE75], C.leather, 'M7 12q0-8 9-8t9 8l1 16H6z', '#a5703f', 'M7 11h18v6l-9 3-9-3z', '#e5c568', 'M14 17h4v5h-4z'),
  icon(/bag|pouch/, [0xE76, 0xE79], C.leather, 'M11 4h10l-3 6q10 7 8 14-1 4-10 4T6 24q-2-7 8-14z', '#e5c568', 'M12 9h8v2h-8z'),
  icon(/chest|box|crate/, [0xE43, 0xE7C, 0xE41, 0x9AA, 0x9A9, 0xE3C], C.wood, 'M3 14q0-7 6-7h14q6 0 6 7v12H3z', '#555a63', 'M3 14h26v2H3z', '#e5c568', 'M14 13h4v6h-4z'),
  icon(/deed|scroll|check/, [0x14F0, 0x14EF, 0x14F1, 0x14F2, 0xEF3], [44, 52, 84], 'M5 8h22v17H5z', '#0000', 'M8 12h16M8 16h16M8 20h8', '#b5332a', disc(22, 22, 3)),
  icon(/apple|fruit/, [0x9D0], [2, 70, 48], disc(16, 19, 8), ...STALK),
  icon(/bread/, [0x103B, 0x98C, 0x103D], [33, 62, 56], disc(16, 18, 13, 7), '#0000', 'M10 14l2 5M15 13l2 5M20 14l2 5'),
  icon(/cheese/, [0x97E], [44, 80, 56], 'M4 14v8q12 8 24 0v-8z', '#f8dc7a', disc(16, 14, 12, 5)),
  icon(/rib|meat|steak/, [0x9F2, 0x9F1, 0x97B], [14, 54, 38], 'M4 14q12-9 24-2l-2 11q-10-5-20 2z', '#eadfc8', 'M10 12h2v12h-2zM16 10h2v12h-2zM22 11h2v11h-2z'),
  icon(/carrot/, [0xC78], [24, 88, 54], 'M19 9l5 5L5 28z', '#5a9a3a', 'M21 11l1-8 3 4 5 1z'),
  icon(/sheaf/, [0xF36, 0x1EBD], [48, 62, 58], 'M8 4h16l-5 12 5 12H8l5-12z', HAFT, 'M12 15h8v3h-8z'),
  icon(/\b(boat|ship)\b/, [0x14F4, 0x14F3], C.wood, 'M2 21h28l-6 8H7z', BONE, 'M17 3l11 16H17zM14 7v12H5z', HAFT, 'M15 2h2v19h-2z'),
  icon(/\bkey\b/, [0x1010, 0x100E, 0x100F, 0x1012, 0x1013], C.steel, 'M13 14h16v8h-3v-5h-2v4h-3v-4h-8z' + disc(9, 16, 6), '#2a2d34', disc(9, 16, 2)),
  icon(/bandage/, [0xE21], [40, 20, 92], disc(13, 16, 8) + 'M13 24h15v-5h-8', '#cfc8b8', disc(13, 16, 3)),
  icon(/arrow|bolt/, [0xF3F, 0x1BFB], C.steel, 'M28 4l-2 8-6-6z', HAFT, 'M23 8l1 1L6 27l-1-1z', '#d8554a', 'M10 22l-1 6-5-5z'),
  icon(/bone/, [0xF7E], [44, 30, 86], 'M8 21L21 8q0-5 4-3 5 2 0 6L11 24q0 5-4 3-5-3 1-6'),
  icon(/dagger|knife/, [0xF52, 0x13F6, 0xEC4, 0x10E4], C.steel, 'M25 7l-2 7-8 6-3-3 6-8z', HAFT, 'M10 15l7 7-2 1-2-2-4 4-2-2 4-4-2-2z'),
  icon(/sword|katana|blade/, [0xF61, 0xF5E, 0x13B9, 0x13FF, 0x1401], C.steel, 'M30 2l-1 5-17 16-3-3L25 3z', '#c9a24a', 'M6 17l9 9-2 1-3-3-5 6-3-3 6-5-3-3z'),
  icon(/club/, [0x13B4], C.wood, 'M4 26L20 5q9-3 7 7L6 28z'),
  icon(/hammer/, [0x13E3, 0x102A, 0x1439, 0x143B, 0x143D], C.steel, 'M18 3l11 11-5 5L13 8z', HAFT, 'M17 13l2 2L6 28l-2-2z'),
  icon(/halberd|bardiche/, [0x143E, 0xF4D], C.steel, 'M29 2l-4 8 5 3q-2 7-8 7l-2-7z', ...POLE),
  icon(/fork/, [0xE87, 0x1405], C.steel, 'M16 10l7-8 1 1-5 7 1 1 7-7 1 1-7 7 1 1 7-5 1 1-8 7z', HAFT, 'M18 12l2 2L4 30l-2-2z'),
  icon(/\bbow\b/, [0x13B2], C.wood, 'M9 2q26 14 0 28 20-14 0-28', '#ddd', 'M9 2h.6v28H9z'),
  icon(/shield|buckler/, [0x1B72, 0x1B73, 0x1B76, 0x1B74, 0x1B7B], C.steel, SHIELD, '#b5332a', 'M14 5h4v22h-4z'),
  icon(/leather (tunic|sleeves)/, [0x13CC, 0x13CD, 0x13DB, 0x13DC], C.leather, SHIRT),
  icon(/leather leggings/, [0x13CB, 0x13DA], C.leather, LEGS),
  icon(/leather gloves/, [0x13C6, 0x13D5], C.leather, GLOVE),
  icon(/leather cap/, [0x1DB9], C.leather, 'M6 23q0-15 10-15t10 15q-10 3-20 0'),
  icon(/shirt|doublet|tunic/, [0x1517, 0x1EFD, 0x1F7B, 0x1FA1, 0x1FFD, 0x1F9F], C.cloth, SHIRT),
  icon(/pants|leggings/, [0x1539, 0x152E], C.cloth, LEGS),
  icon(/skirt|apron|kilt/, [0x1516, 0x153D, 0x153B, 0x1537], C.cloth, 'M11 7h10l6 19q-11 4-22 0z'),
  icon(/robe|dress|shroud/, [0x1F01, 0x1F00, 0x1F03, 0x204E, 0x4001], C.cloth, 'M12 3l4 3 4-3 7 9-3 3-4-4 5 19H7l5-19-4 4-3-3z'),
  icon(/cloak/, [0x1515], C.cloth, 'M12 4h8l8 24q-12 3-24 0z', '#e5c568', disc(16, 7, 2)),
  icon(/\bhat\b/, [0x171A, 0x1717, 0x1713, 0x1714, 0x171B], [44, 50, 62], disc(16, 21, 14, 5), '#b89550', 'M9 20q0-12 7-12t7 12q-7 3-14 0'),
  icon(/boots|shoes|sandals/, [0x170F, 0x170B, 0x170D, 0x1711], C.leather, 'M8 7h9v11l10 4v5H8z'),
  icon(/plate|mail/, [0x1415, 0x1410, 0x13EC, 0x13EE, 0x13BF], C.steel, SHIRT),
  icon(/legs/, [0x1411, 0x13F0, 0x13BE], C.steel, LEGS),
  icon(/gloves/, [0x1414, 0x13EB], C.steel, GLOVE),

  // Arms and armour.
  icon(/scimitar|cutlass/, [0x13B6, 0x1441], C.steel, 'M28 2q2 15-16 21l-3-3q15-5 19-18', '#c9a24a', 'M7 17l8 8-2 1-3-3-5 6-3-3 6-5-3-3z'),
  icon(/cleaver/, [0xEC3], C.steel, 'M21 4l8 8-10 10-8-8z', HAFT, 'M12 14l2 2-9 10-2-2z'),
  icon(/pickaxe/, [0xE86], C.steel, 'M9 4q16 0 19 18-7-13-19-18', ...HANDLE),
  icon(/axe|hatchet/, [0xF43, 0xF45, 0xF49, 0x13B0], C.steel, 'M20 8l9 3q0 8-8 10l-4-9z', ...HANDLE),
  icon(/battle axe|double axe/, [0xF47, 0xF4B, 0x1443], C.steel, 'M20 10l10 2q-1 8-9 9l-3-8-9-3q2-8 9-8z', ...HANDLE),
  icon(/mace/, [0xF5C, 0x1407], C.steel, 'M22 2l2 3 4-1-1 4 3 2-3 2 1 4-4-1-2 3-2-3-4 1 1-4-3-2 3-2-1-4 4 1z', HAFT, 'M18 12l2 2L6 28l-2-2z'),
  icon(/staff/, [0xE89, 0x13F8, 0xDF0], C.wood, 'M27 2l3 3L4 30l-2-2z'),
  icon(/crook/, [0xE81], C.wood, 'M2 28L20 8q-2-6 4-6t5 8l-2-1q1-5-3-5-3 1-1 5L4 30z'),
  icon(/spear/, [0xF62, 0x1403], C.steel, 'M31 1l-3 9-6-6z', ...POLE),
  icon(/crossbow/, [0xF50, 0x13FD], C.steel, 'M10 4q20-2 18 18 0-16-18-18', '#ddd', 'M10 4l18 18', HAFT, 'M25 5l2 2L7 28l-3-3z'),
  icon(/wooden shield/, [0x1B79, 0x1B7A], C.wood, SHIELD, '#aab', disc(16, 14, 3)),
  icon(/helm|bascinet|coif/, [0x1408, 0x140A, 0x140C, 0x140E, 0x1412, 0x13BB], C.steel, 'M7 27V15q0-11 9-11t9 11v12z', '#2a2d34', 'M10 14h12v3h-4v8h-4v-8h-4z'),
  ...tinted(/gorget/, { 0x13C7: C.leather, 0x13D6: C.leather, 0x1413: C.steel }, COLLAR),

  // Clothes and jewels.
  icon(/wizard|jester/, [0x1718, 0x171C], C.cloth, 'M3 25l7-3 8-20 5 20 6 3q-13 5-26 0'),
  icon(/bandana|cap\b/, [0x1540, 0x1544, 0x1715], C.cloth, 'M6 22q0-12 10-12t10 12l4 5-6-3q-9 2-18-2'),
  icon(/mask/, [0x154B], C.wood, disc(16, 16, 8, 12), '#2a2d34', disc(12, 13, 2) + disc(20, 13, 2) + 'M12 21h8v2h-8z'),
  icon(/sash/, [0x1541], C.cloth, 'M6 5h6l15 19-5 4z'),
  icon(/\bring\b|bracelet/, [0x108A, 0x1086], C.gold, disc(16, 19, 7), '#2a2d34', disc(16, 19, 4), '#d8554a', disc(16, 11, 3)),
  icon(/necklace/, [0x1088], C.gold, 'M6 5q10 26 20 0h2Q16 38 4 5z', '#d8554a', disc(16, 23, 3, 4)),
  icon(/earrings/, [0x1087], C.gold, 'M10 8l4 12-4 4-4-4zM22 8l4 12-4 4-4-4z'),
  ...tinted(/emerald|ruby|sapphire|diamond|amethyst|amber|citrine|tourmaline/, {
    0xF10: [140, 70, 42], 0xF13: [352, 80, 48], 0xF15: [52, 90, 60], 0xF16: [280, 60, 56], 0xF19: [222, 80, 52],
    0xF21: [200, 80, 62], 0xF25: [32, 90, 50], 0xF26: [190, 40, 90], 0xF2D: [325, 60, 62],
  }, GEM, ...FACETS),

  // Food and drink.
  ...tinted(/peach|lemon|onion|turnip|garlic/, { 0x9D2: [20, 84, 68], 0x1728: [54, 90, 58], 0xC6D: [36, 56, 60], 0xD3A: [300, 28, 68], 0xF84: [44, 24, 90] }, disc(16, 19, 8, 7), ...STALK),
  icon(/\bpear/, [0x994], [70, 56, 54], 'M16 8q3 0 4 6 9 12-4 14-13-2-4-14 1-6 4-6', HAFT, 'M15 4h2v5h-2z'),
  icon(/grape/, [0x9D1], [282, 46, 42], [[10, 12], [16, 12], [22, 12], [13, 18], [19, 18], [16, 24]].map(([x, y]) => disc(x, y, 3.4)).join(''), LEAF, 'M15 9l2-6 6 2z'),
  icon(/banana/, [0x171F], [50, 88, 58], 'M6 8q4 16 22 12-6 10-17 4Q4 18 6 8'),
  ...tinted(/melon|pumpkin|cabbage|lettuce/, { 0xC5C: [124, 46, 32], 0xC6A: [26, 90, 52], 0xC70: [92, 56, 56], 0xC7B: [130, 30, 58] }, disc(16, 18, 12, 9), '#0000', disc(16, 18, 6, 9) + 'M16 6v21'),
  icon(/mushroom$/, [0xD16], [8, 60, 46], 'M6 17q10-16 20 0z', BONE, 'M14 17h4v9h-4z'),
  icon(/\bpie\b/, [0x1041, 0x1040], [33, 62, 56], 'M3 17l3 7q10 4 20 0l3-7z' + disc(16, 17, 13, 6), '#0000', 'M9 14l12 7M13 12l12 7M22 13l-13 7'),
  icon(/cake|muffin/, [0x9E9, 0x9EB], [24, 46, 40], 'M6 14v10q10 5 20 0V14z', '#f6e9e0', disc(16, 14, 10, 4), '#d8554a', disc(16, 11, 2)),
  icon(/cookie/, [0x160B], [32, 56, 58], disc(11, 20, 7, 5) + disc(21, 16, 7, 5), '#3a2412', disc(10, 20, 1) + disc(20, 15, 1) + disc(24, 17, 1)),
  icon(/bacon|sausage/, [0x979, 0x9C0], [8, 52, 44], 'M4 14q12 10 22-4 5 2 1 7-12 13-24 2-2-4 1-5'),
  ...tinted(/\bham\b|\bleg\b/, { 0x9C9: [6, 50, 54], 0x1608: [28, 60, 48], 0x1609: [355, 52, 62], 0x160A: [18, 52, 36] }, DRUMSTICK, ...SHANK),
  ...tinted(/bird/, { 0x9B7: [28, 60, 46], 0x9B9: [10, 44, 78] }, FOWL, ...WING),
  icon(/fish\b/, [0x9CC, 0x97A], [200, 26, 60], 'M3 16q9-11 20-2l6-5v14l-6-5q-11 9-20-2', '#222', disc(8, 15, 1)),
  icon(/egg/, [0x9B5, 0x9B6], [40, 40, 90], disc(11, 19, 5, 7) + disc(21, 20, 5, 7)),
  icon(/bowl|stew/, [0x1604], C.wood, 'M4 15q1 12 12 12t12-12z', '#9a4a22', disc(16, 15, 12, 4)),
  ...tinted(/\bjar\b|pitcher|hair dye/, { 0x9EC: [40, 90, 52], 0x9F0: [40, 20, 92], 0xEFF: [320, 50, 52] }, 'M10 9h12l3 6v12H7V15z', HAFT, 'M9 6h14v4H9z'),
  ...tinted(/\bale\b|wine|liquor/, { 0x99B: [36, 70, 50], 0x99F: [24, 60, 30], 0x9C7: [340, 60, 28] }, BOTTLE, BONE, 'M11 18h10v6H11z'),
  icon(/flour/, [0x1039], [40, 26, 84], 'M10 5h12l-2 5q7 6 5 18H7q-2-12 5-18z', HAFT, 'M11 9h10v2H11z'),

  // Magic.
  ...tinted(/potion|bottle/, {
    0xF06: [260, 14, 22], 0xF07: [26, 90, 54], 0xF08: [216, 76, 54], 0xF09: [0, 0, 92], 0xF0A: [124, 60, 40],
    0xF0B: [356, 76, 50], 0xF0C: [50, 86, 56], 0xF0D: [284, 60, 52], 0xF0E: [190, 24, 76],
  }, FLASK, ...CORK),
  icon(/pearl/, [0xF7A], [250, 14, 20], disc(16, 19, 6), '#fff9', disc(14, 17, 1.5)),
  ...tinted(/moss|\bash\b|dust|blood|pig iron/, { 0xF7B: [356, 60, 36], 0xF7D: [0, 84, 44], 0xF8A: [20, 10, 34], 0xF8C: [54, 76, 56], 0xF8F: [40, 8, 56] }, HEAP),
  ...tinted(/ginseng|mandrake/, { 0xF85: [42, 46, 70], 0xF86: [24, 40, 40] }, ROOT),
  icon(/nightshade/, [0xF88], [130, 40, 30], SPRIG, '#4a2a66', disc(11, 21, 2.5) + disc(21, 19, 2.5)),
  icon(/silk/, [0xF8D], [0, 0, 90], 'M16 5l10 6v11l-10 6-10-6V11z', '#0000', 'M16 5v23M6 11l20 11M26 11L6 22' + disc(16, 16.5, 5)),
  icon(/bat ?wing/, [0xF78], [270, 14, 26], 'M4 22Q8 6 28 8q-5 4-3 10-5-3-8 3-4-4-6 2-3-3-7-1'),
  icon(/crystal/, [0xF8E], [110, 70, 50], 'M16 3l6 8-2 17h-8l-2-17z', '#0000', 'M16 3v25'),
  ...tinted(/book/, { 0xEFA: [24, 50, 28], 0xFF1: [356, 56, 40], 0xFF2: [220, 50, 42] }, BOOK, ...PAGES, '#e5c568', 'M16 9l4 5-4 5-4-5z'),
  icon(/^spell scroll/, Array.from({ length: 64 }, (_, i) => 0x1F2D + i), [44, 52, 84], 'M4 22L21 5l7 6-17 17z', '#c9b88a', disc(7.5, 25, 4), '#5b48b8', 'M11 15l3-3 7 6-3 3z'),
  icon(/rune/, [0x1F14], [34, 16, 56], disc(16, 17, 9, 11), '#0000', 'M13 10v14M13 10l6 4-6 4 6 6'),
  icon(/\bmap\b/, [0x14EC, 0x14EB], [44, 52, 80], 'M4 8l8-2 8 2 8-2v18l-8 2-8-2-8 2z', '#0000', 'M8 20q4-9 9-4t7-5'),
  icon(/\bpen\b|feather/, [0xFBF, 0xFC0, 0x1BD1], [0, 0, 92], 'M5 28Q12 6 28 4q-2 16-19 19z', '#0000', 'M5 28L24 8'),
  icon(/mortar/, [0xE9B], [38, 10, 62], 'M6 14h20q0 9-6 11v3h-8v-3q-6-2-6-11', HAFT, 'M16 14l8-11 3 2-6 9z'),

  // Tools and materials.
  icon(/tongs|scissors/, [0xFBB, 0xF9F], C.steel, 'M8 4l15 18-2 2L7 6zM24 4L9 22l2 2L25 6z' + disc(9, 25, 3.5) + disc(23, 25, 3.5)),
  icon(/\bsaw\b/, [0x1034], C.steel, 'M10 11l20 3v4l-3 2-2-1-3 2-2-1-3 2-2-1-3 2-2-1z', HAFT, 'M2 10h9v13H2z'),
  icon(/shovel/, [0xF39], C.steel, 'M10 16l6 6q-6 9-13 7-2-7 7-13', HAFT, 'M27 3l2 2-15 15-2-2z'),
  icon(/tools|\bkit\b/, [0x1EB8, 0x1022, 0xF9D], C.wood, 'M4 15h24v12H4z', '#aab', 'M8 15V6h3v9zM14 15V9h5v6zM22 15l2-10 2 1-1 9z'),
  icon(/dye/, [0xFAB, 0xFA9], C.wood, 'M5 12l2 14q9 4 18 0l2-14z', '#7a4ac0', disc(16, 12, 11, 4)),
  icon(/rolling pin/, [0x1043], [34, 50, 64], 'M2 15h4v-3h20v3h4v3h-4v3H6v-3H2z'),
  icon(/skillet/, [0x97F], [220, 6, 26], disc(12, 19, 10, 7) + 'M20 15l10-6 1 2-9 7z'),
  icon(/clock/, [0x104B], C.wood, 'M7 28V10l9-6 9 6v18z', BONE, disc(16, 15, 6), '#0000', 'M16 11v4h4'),
  icon(/sextant/, [0x1058], C.gold, 'M16 4l11 19q-11 7-22 0z', '#2a2d34', 'M16 11l6 10q-6 3-12 0z'),
  icon(/spyglass/, [0x14F5], C.gold, 'M3 24L24 5l5 6L6 27z', HAFT, 'M13 15l5-5 4 6-6 4z'),
  icon(/gears/, [0x1053, 0x1055, 0x105D], C.steel, 'M14 4h4l1 4 4-2 3 3-2 4 4 1v4l-4 1 2 4-3 3-4-2-1 4h-4l-1-4-4 2-3-3 2-4-4-1v-4l4-1-2-4 3-3 4 2z', '#2a2d34', disc(16, 16, 3)),
  icon(/nails|lockpick/, [0x102E, 0x14FC], C.steel, 'M6 8h7v2h-2l-1 17-2-17H6zM18 5h7v2h-2l-1 17-2-17h-2z'),
  icon(/candle/, [0xA28], [44, 50, 86], 'M13 13h6v13h5v2H8v-2h5z', '#ffb02e', 'M16 3q6 8 0 9-6-1 0-9'),
  icon(/torch/, [0xF6B], C.wood, 'M19 11l4 3L7 29l-2-2z', '#ffb02e', 'M26 1q5 13-4 13-8-5 4-13'),
  icon(/lantern/, [0xA25], [220, 6, 26], 'M9 28V11l5-4V3h4v4l5 4v17z', '#ffe9a3', 'M12 13h8v12h-8z'),
  icon(/fishing/, [0xDC0], C.wood, 'M27 3l1 1L4 30l-2-2z', '#0000', 'M28 4v17q0 4-3 2'),
  icon(/lute/, [0xEB3], [32, 60, 50], 'M27 2l3 3-11 11q1 12-9 13-8-1-7-8 1-9 13-8z', '#2a2d34', disc(11, 21, 2.5)),
  icon(/harp/, [0xEB2], C.gold, 'M7 4q9 8 19 3L12 29H7z', '#2a2d34', 'M10 10q5 3 11 1L10 26z', '#0000', 'M13 11v10M16 12v5'),
  icon(/drum|tambourine/, [0xE9C, 0xE9D], [4, 52, 42], 'M6 12v11q10 6 20 0V12z', BONE, disc(16, 12, 10, 4)),
  icon(/chess/, [0xFA6], [40, 40, 82], 'M5 6h22v22H5z', '#3a2a1c', 'M5 6h7v7H5zM20 6h7v7h-7zM12 13h8v8h-8zM5 21h7v7H5zM20 21h7v7h-7z'),
  icon(/dice/, [0xFA7], [40, 20, 92], 'M9 11h14v14H9z', '#222', disc(12.5, 14.5, 1) + disc(16, 18, 1) + disc(19.5, 21.5, 1)),
  icon(/\bore$/, [0x19B9], [24, 12, 42], HEAP, '#c98a4a', disc(13, 21, 1.5) + disc(19, 18, 1.5) + disc(21, 23, 1.5)),
  icon(/\blogs?$/, [0x1BDD], C.wood, 'M7 16l18-7q6 3 3 9L9 26z', '#d9b779', disc(8, 21, 4, 5)),
  icon(/^open barrel/, [0xFAE], C.wood, 'M9 7q-5 10 0 20h14q5-10 0-20z', '#2a1c10', disc(16, 7, 7, 2.5), '#555a63', 'M7 12h18v2H7zM7 21h18v2H7z'),
  icon(/^stool|wooden bench/, [0xA2A, 0xB2D], C.wood, 'M5 13h22v4h-3v10h-3V17H11v10H8V17H5z'),
  icon(/^wooden chair/, [0xB57], C.wood, 'M9 3h3v14h12v11h-3v-8h-9v8H9z'),
  icon(/ingot/, [0x1BF2], C.steel, 'M7 13h18l4 10H3z', '#0000', 'M6 17h20'),
  icon(/board/, [0x1BD7], [32, 46, 58], 'M2 20l22-10 6 4v3L8 27l-6-4z', '#0000', 'M2 20l6 4 22-10'),
  icon(/shaft|kindling/, [0x1BD4, 0xDE1, 0x105B], C.wood, 'M4 24L26 6l1 2L5 26zM7 27l21-14 1 2L8 29zM3 18L25 13v2L4 20z'),
  icon(/hide|leather/, [0x1079, 0x1081], C.leather, 'M6 5l7 3h6l7-3-2 11 3 11-8-3h-6l-8 3 3-11z'),
  ...tinted(/cloth|bedroll/, { 0xA57: [110, 22, 40], 0xF95: C.cloth, 0x1766: C.cloth }, 'M7 11h18q6 6 0 12H7z' + disc(7, 17, 4, 6), '#0000', disc(7, 17, 1.5, 3)),
  icon(/cotton$|wool/, [0xDF9, 0xDF8], [40, 20, 92], 'M7 25q-7-6 1-10 1-8 9-6 8-2 8 6 7 5 0 10z'),
  ...tinted(/yarn|thread|rope|wax/, { 0xE1D: [350, 36, 52], 0xFA0: [40, 20, 88], 0x1422: [44, 70, 60], 0x14F8: [36, 40, 54] }, disc(15, 17, 9), '#0000', 'M8 12q9 2 14 10M7 17q7 1 11 8M12 9q8 2 12 8M22 23q4 5 8 2'),
];
export const PARCEL = icon(/^/, [], [34, 30, 56], 'M16 6l11 5v11l-11 6-11-6V11z', '#0000', 'M5 11l11 5 11-5M16 16v12');
