// Usage: node read-project.js project.pbxproj
// Reads an Xcode project with an independent parser and prints its facts, one a line, with tabs between the fields.
// Opening the project fails on an identifier that leads nowhere.
const path = require("path");
const { XcodeProject } = require("@bacons/xcode");

const project = XcodeProject.open(process.argv[2]).rootObject;
const print = (...fields) => console.log(fields.join("\t"));
const locations = new Map();

function locate(item, folder) {
  const { sourceTree, path: own = "", children, lastKnownFileType = "" } = item.props;
  const location = path.posix.join(sourceTree === "<group>" ? folder : `$${sourceTree}`, own);
  if (children) {
    children.forEach((child) => locate(child, location));
  } else if (locations.has(item.uuid)) {
    throw new Error(`${location} is in two groups`);
  } else {
    locations.set(item.uuid, location);
    print("file", location, lastKnownFileType);
  }
}

function printSettings(owner, configurationList) {
  for (const { props } of configurationList.props.buildConfigurations) {
    for (const [key, value] of Object.entries(props.buildSettings)) {
      print("setting", `${owner} ${props.name} ${key}`, [value].flat().join(" "));
    }
  }
}

locate(project.props.mainGroup, "");
project.props.mainGroup.props.children.forEach(({ props }) => print("group", props.name ?? props.path, ""));
printSettings("project", project.props.buildConfigurationList);
for (const { props: target } of project.props.targets) {
  print("target", target.name, target.productType);
  printSettings("target", target.buildConfigurationList);
  for (const { props: phase } of target.buildPhases) {
    for (const { props: file } of phase.files) {
      if (!locations.has(file.fileRef.uuid)) {
        throw new Error(`${file.fileRef.props.path} is in no group`);
      }
      const settings = Object.values(file.settings ?? {}).flat().join(" ");
      print(phase.isa.replace(/^PBX|BuildPhase$/g, ""), locations.get(file.fileRef.uuid), settings);
    }
  }
}
