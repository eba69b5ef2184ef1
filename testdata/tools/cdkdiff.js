// Prints what the CDK's diff forecasts for each pair of JSON templates with the same name in two folders.
// Usage: node cdkdiff.js OLD-FOLDER NEW-FOLDER
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fullDiff } from "@aws-cdk/cloudformation-diff";

const folders = process.argv.slice(2);
const impacts = [];
for (const name of readdirSync(folders[0])) {
  const [before, after] = folders.map((folder) => JSON.parse(readFileSync(join(folder, name), "utf8")));
  let diff;
  try {
    diff = fullDiff(before, after);
  } catch {
    // The CDK throws for some malformed policies, and then has no opinion on the template.
    impacts.push({ name, impact: "FAILED" });
    continue;
  }
  diff.resources.forEachDifference((id, change) => {
    impacts.push({ name, id, type: change.oldResourceType ?? change.newResourceType, impact: change.changeImpact });
  });
}
process.stdout.write(JSON.stringify(impacts));
