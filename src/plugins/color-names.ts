// The named colours of CSS Color 4: each name in lower case, then its hex digits in upper case.
const PACKED =
  'aliceblueF0F8FFantiquewhiteFAEBD7aqua0FFaquamarine7FFFD4azureF0FFFFbeigeF5F5DCbisqueFFE4C4black000blanchedalmond' +
  'FFEBCDblue00Fblueviolet8A2BE2brownA52A2AburlywoodDEB887cadetblue5F9EA0chartreuse7FFF00chocolateD2691EcoralFF7F50' +
  'cornflowerblue6495EDcornsilkFFF8DCcrimsonDC143Ccyan0FFdarkblue00008Bdarkcyan008B8BdarkgoldenrodB8860BdarkgrayA9A' +
  '9A9darkgreen006400darkkhakiBDB76Bdarkmagenta8B008Bdarkolivegreen556B2FdarkorangeFF8C00darkorchid9932CCdarkred8B0' +
  '000darksalmonE9967Adarkseagreen8FBC8Fdarkslateblue483D8Bdarkslategray2F4F4Fdarkturquoise00CED1darkviolet9400D3de' +
  'eppinkFF1493deepskyblue00BFFFdimgray696969dodgerblue1E90FFfirebrickB22222floralwhiteFFFAF0forestgreen228B22fuchs' +
  'iaF0FgainsboroDCDCDCghostwhiteF8F8FFgoldFFD700goldenrodDAA520gray808080green008000greenyellowADFF2FhoneydewF0FFF' +
  '0hotpinkFF69B4indianredCD5C5Cindigo4B0082ivoryFFFFF0khakiF0E68ClavenderE6E6FAlavenderblushFFF0F5lawngreen7CFC00l' +
  'emonchiffonFFFACDlightblueADD8E6lightcoralF08080lightcyanE0FFFFlightgoldenrodyellowFAFAD2lightgrayD3D3D3lightgre' +
  'en90EE90lightpinkFFB6C1lightsalmonFFA07Alightseagreen20B2AAlightskyblue87CEFAlightslategray789lightsteelblueB0C4' +
  'DElightyellowFFFFE0lime0F0limegreen32CD32linenFAF0E6magentaF0Fmaroon800000mediumaquamarine66CDAAmediumblue0000CD' +
  'mediumorchidBA55D3mediumpurple9370DBmediumseagreen3CB371mediumslateblue7B68EEmediumspringgreen00FA9Amediumturquo' +
  'ise48D1CCmediumvioletredC71585midnightblue191970mintcreamF5FFFAmistyroseFFE4E1moccasinFFE4B5navajowhiteFFDEADnav' +
  'y000080oldlaceFDF5E6olive808000olivedrab6B8E23orangeFFA500orangeredFF4500orchidDA70D6palegoldenrodEEE8AApalegree' +
  'n98FB98paleturquoiseAFEEEEpalevioletredDB7093papayawhipFFEFD5peachpuffFFDAB9peruCD853FpinkFFC0CBplumDDA0DDpowder' +
  'blueB0E0E6purple800080rebeccapurple639redF00rosybrownBC8F8Froyalblue4169E1saddlebrown8B4513salmonFA8072sandybrow' +
  'nF4A460seagreen2E8B57seashellFFF5EEsiennaA0522DsilverC0C0C0skyblue87CEEBslateblue6A5ACDslategray708090snowFFFAFA' +
  'springgreen00FF7Fsteelblue4682B4tanD2B48Cteal008080thistleD8BFD8tomatoFF6347turquoise40E0D0violetEE82EEwheatF5DE' +
  'B3whiteFFFwhitesmokeF5F5F5yellowFF0yellowgreen9ACD32transparent0000';

let names: Map<string, string> | undefined;

/** The hex digits of a colour's lower-case name. */
export function hexOfName(name: string): string | undefined {
  names ??= new Map(Array.from(PACKED.matchAll(/([a-z]+)([^a-z]+)/g), ([, name, hex]) => [name, hex]));
  return names.get(name.replace('grey', 'gray'));
}
