// Playwright can drive only its own builds of Firefox and WebKit, so the system's are driven through WebDriver.
import { Builder, type WebDriver } from 'selenium-webdriver';
import chrome from 'selenium-webdriver/chrome.js';
import firefox from 'selenium-webdriver/firefox.js';
import { findProgram } from '../programs.js';

type Visit = (driver: WebDriver) => Promise<void>;

function required(...names: string[]): string {
  const path = findProgram(...names);
  if (!path) throw new Error(`${names.join(' or ')} is not on PATH: see docs/web.md`);
  return path;
}

async function drive(builder: Builder, visit: Visit): Promise<void> {
  const driver = await builder.build();
  await visit(driver).finally(() => driver.quit());
}

function inFirefox(visit: Visit): Promise<void> {
  const options = new firefox.Options().addArguments('--headless');
  options.setBinary(required('firefox-esr', 'firefox'));
  const service = new firefox.ServiceBuilder(required('geckodriver'));
  return drive(new Builder().forBrowser('firefox').setFirefoxOptions(options).setFirefoxService(service), visit);
}

async function inWebKit(visit: Visit): Promise<void> {
  // It is started just as Chrome's driver is.
  const service = new chrome.ServiceBuilder(required('WebKitWebDriver')).build();
  await drive(new Builder().forBrowser('MiniBrowser').usingServer(await service.start()), visit).finally(() => service.kill());
}

export const BROWSERS = { Firefox: inFirefox, WebKit: inWebKit };
