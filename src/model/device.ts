export type DeviceName = "mobile" | "desktop";

export interface Device {
  name: DeviceName;
  /** In CSS pixels. */
  width: number;
  height: number;
  pixelRatio: number;
  /** A phone: it has touch and no mouse, and obeys `<meta name=viewport>`. */
  mobile: boolean;
  userAgent: string;
}

// Fixed, so that a site that sniffs browsers sends the same bytes whichever Chrome the machine has, or none.
export const CHROME_VERSION = "156";
const agent = (system: string, mobile: string): string =>
  `Mozilla/5.0 (${system}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${CHROME_VERSION}.0.0.0 ${mobile}Safari/537.36 pagebudget`;

export const DEVICES: Record<DeviceName, Device> = {
  mobile: {
    name: "mobile",
    width: 412,
    height: 823,
    pixelRatio: 1.75,
    mobile: true,
    userAgent: agent("Linux; Android 10; K", "Mobile "),
  },
  desktop: {
    name: "desktop",
    width: 1350,
    height: 940,
    pixelRatio: 1,
    mobile: false,
    userAgent: agent("Windows NT 10.0; Win64; x64", ""),
  },
};
