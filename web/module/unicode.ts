// What web/binding/unicode.cpp asks of JavaScript.
let segmenter: Intl.Segmenter | undefined;

export function isOneCluster(text: string): boolean {
  return (segmenter ??= new Intl.Segmenter()).segment(text).containing(0)?.segment === text;
}

/** JavaScript has no case folding. This gives the same, but for the dotless "ı", which would become "i". */
function foldCase(character: string): string {
  return character === 'ı' ? character : character.toLowerCase().toUpperCase().toLowerCase();
}

export function normalize(text: string, foldsCase: boolean): string {
  return (foldsCase ? Array.from(text.normalize('NFD'), foldCase).join('') : text).normalize('NFC');
}
