import { expect, test } from "vitest";
import { checkVersions, releaseUrls } from "./manifest.ts";

test("the tag, package.json and system.json must agree on three numbers", () => {
  expect(() => checkVersions("1.2.3", "1.2.3")).not.toThrow();
  expect(() => checkVersions("1.2.3", "1.2.3", "v1.2.3")).not.toThrow();
  expect(() => checkVersions("1.2.3", "1.2.4", "v1.2.3")).toThrow("package.json has 1.2.4");
  expect(() => checkVersions("1.2.3", "1.2.3", "v1.2.30")).toThrow("The tag is v1.2.30");
  expect(() => checkVersions("1.2.3", "1.2.3", "")).toThrow("The tag is");
  expect(() => checkVersions("1.2.3-beta", "1.2.3-beta", "v1.2.3-beta")).toThrow("not three numbers");
});

test("the manifest's URL follows the newest release, and the download's stays with its tag", () => {
  expect(releaseUrls("v1.2.3", { GITHUB_REPOSITORY: "OWNER/NAME" })).toEqual({
    url: "https://github.com/OWNER/NAME",
    bugs: "https://github.com/OWNER/NAME/issues",
    manifest: "https://github.com/OWNER/NAME/releases/latest/download/system.json",
    download: "https://github.com/OWNER/NAME/releases/download/v1.2.3/notched-blades.zip",
  });
});

test.each([undefined, "", "NAME", "https://github.com/OWNER/NAME"])("no URL is made of the repository %j", (given) => {
  expect(() => releaseUrls("v1.2.3", { GITHUB_REPOSITORY: given })).toThrow("GITHUB_REPOSITORY");
});
