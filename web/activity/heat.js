// The colours of a heat map.

/** One hue from pale to deep, so that lightness alone tells the value. @param {number} value */
export function heat(value) {
  const lightness = 97 - 70 * value;
  return { fill: `hsl(258 62% ${lightness}%)`, ink: lightness > 62 ? "#1a1033" : "#fff" };
}
