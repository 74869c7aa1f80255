import { useEffect, useState } from 'preact/hooks';
import type { Picture } from '../model/puzzle.js';
import { loadFile } from '../shelf/device.js';
import { report } from '../ui/notice.js';

/** A picture from the device, in a drawing whose units are its pixels. */
export function PictureImage({ picture: { file, width, height } }: { picture: Picture }) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = loadFile(file).then((bytes) => URL.createObjectURL(new Blob([bytes])));
    made.then(setAddress, report);
    return () => void made.then((url) => URL.revokeObjectURL(url), () => undefined);
  }, [file]);
  return <image href={address} width={width} height={height} preserveAspectRatio="none" />;
}
