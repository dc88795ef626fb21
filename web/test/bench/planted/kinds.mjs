// Each kind makes one edit and describes it, or gives undefined if the template has no place for it.
import { isMap, TYPES } from "./sites.mjs";

const INVENTED = ["Colour", "Replicas", "EnableBackup", "PublicAddress", "OwnerEmail", "Arn2"];
const WRONG_WORDS = ["Bogus", "unlimited", "Premium2", "not-a-choice"];
const NETWORK = {
  VpcId: "ALIYUN::ECS::VPC",
  VSwitchId: "ALIYUN::ECS::VSwitch",
  SecurityGroupId: "ALIYUN::ECS::SecurityGroup",
};

/** Picks one of the sites that `find` lists, and edits it. */
const kind = (find, edit) => (sites, random) => {
  const site = random.pick(find(sites));
  return site && edit(site, random, sites);
};
const among = (list, test) => (sites) => sites[list].filter((site) => test(site, sites));
const isWord = (value) => typeof value === "string" && /^[A-Za-z][\w.-]+$/.test(value);
const misspellKey = (site, { typo }) => site.rename(typo(site.key));
const misspellValue = (site, { typo }) => site.set(typo(site.value));
const otherValue = (site, random) =>
  random.pick([misspellValue, () => site.set(random.pick(WRONG_WORDS))])(site, random);
const otherName = (site, random) =>
  site.set(random.pick([random.typo(site.value), `${site.value}Old`, random.pick(INVENTED)]));
const isScalar = ({ facts }) => ["string", "integer", "number", "boolean"].includes(facts.Type);
const named = (sites, type) => sites.resources.filter(([, r]) => r.Type === type).map(([name]) => name);
const attributes = (sites) =>
  sites.argumentsOf("Fn::GetAtt", 1).filter(({ holder, value }) => {
    const type = sites.template.Resources[holder[0]]?.Type ?? "";
    return isWord(value) && !/^(MODULE|Custom)::|::(Stack|CustomResource)$/.test(type);
  });
const parameterOf = ({ value }, { template }) => template.Parameters?.[value?.Ref];

/** Misspells the name in a text's first placeholder. */
const misspellPlaceholder = (site, { typo }) => site.set(site.value.replace(/(?<=\$\{)[A-Za-z]\w+/, typo));
const hasPlaceholder = ({ value }) => typeof value === "string" && /\$\{[A-Za-z]\w+/.test(value);

export const KINDS = {
  "Type: misspelled": kind(
    among("evaluated", ({ path, value }) => path.length === 3 && path[2] === "Type" && TYPES.has(value)),
    (site, { typo }) => {
      const wrong = typo(site.value);
      return TYPES.has(wrong) ? undefined : site.set(wrong);
    },
  ),
  "Property: misspelled": kind(
    among("properties", ({ path }) => path.length === 1),
    misspellKey,
  ),
  "Property: misspelled, nested": kind(
    among("properties", ({ path }) => path.length > 1),
    misspellKey,
  ),
  "Property: does not exist": kind(
    among("properties", () => true),
    (site, { pick }) => {
      const name = pick(INVENTED.filter((name) => !site.siblings[name]));
      site.holder[name] = "x";
      return `${site} has ${name} beside it`;
    },
  ),
  "Property: required one left out": kind(
    among("properties", ({ facts }) => facts.Required),
    (site) => site.remove(),
  ),
  "Attribute: misspelled": kind(attributes, misspellValue),
  "Attribute: does not exist": kind(attributes, (site, { pick }) => site.set(pick(INVENTED))),
  "Kind: a list for one value": kind(among("properties", isScalar), (site) => site.set([site.value])),
  "Kind: one value for a list": kind(
    among("properties", ({ value }) => Array.isArray(value) && value.length === 1),
    (site) => site.set(site.value[0]),
  ),
  "Kind: a word for a number or boolean": kind(
    among("properties", (site) => isScalar(site) && site.facts.Type !== "string"),
    (site, { pick }) => site.set(pick(["two", "40GB", "maybe"])),
  ),
  "Kind: Fn::Select of a list attribute left out": kind(
    among("properties", (site) => isScalar(site) && site.value?.["Fn::Select"]?.[1]["Fn::GetAtt"]),
    (site) => site.set(site.value["Fn::Select"][1]),
  ),
  "Kind: Fn::Select's arguments swapped": kind(
    among("evaluated", ({ key }) => key === "Fn::Select"),
    (site) => site.set(site.value.toReversed()),
  ),
  "Value: not allowed": kind(
    among("properties", ({ facts, value }) => facts.AllowedValues && isWord(value)),
    otherValue,
  ),
  "Value: any choice, chosen by its name": kind(
    among(
      "properties",
      ({ key, value }) =>
        /(Type|Category|Protocol|Mode|Policy|Unit|Level|Effect)$/.test(key) && isWord(value) && !value.includes("."),
    ),
    otherValue,
  ),
  "Value: out of range": kind(
    among("properties", ({ facts }) => facts.Range),
    (site, { pick }) => {
      const { Min, Max } = site.facts.Range;
      return site.set(pick([Min - 1, Max + 1].filter(Number.isFinite)));
    },
  ),
  "Value: too long": kind(
    among("properties", ({ facts }) => facts.Type === "string" && facts.Length?.Max < 2000),
    (site) => site.set("a".repeat(site.facts.Length.Max + 1)),
  ),
  "Value: a parameter offers one not allowed": kind(
    among(
      "properties",
      (site, sites) =>
        site.facts.Type === "string" && site.facts.AllowedValues && parameterOf(site, sites)?.AllowedValues,
    ),
    (site, { pick }, sites) =>
      parameterOf(site, sites).AllowedValues.push(pick(WRONG_WORDS)) && `${site} by ${site.value.Ref}`,
  ),
  "Name: Ref": kind(
    among("evaluated", ({ key, value }) => key === "Ref" && isWord(value)),
    otherName,
  ),
  "Name: in Fn::Sub": kind(
    among(
      "evaluated",
      (site) =>
        hasPlaceholder(site) && (site.key === "Fn::Sub" || (site.key === "0" && site.path.at(-2) === "Fn::Sub")),
    ),
    misspellPlaceholder,
  ),
  "Name: DependsOn": kind(
    among("evaluated", ({ path, value }) => path[2] === "DependsOn" && isWord(value)),
    otherName,
  ),
  "Name: a condition": kind(
    (sites) => [
      ...sites.argumentsOf("Fn::If", 0),
      ...sites.evaluated.filter(({ path }) => path.length === 3 && path[2] === "Condition"),
    ],
    otherName,
  ),
  "Form: a group or Hidden names nothing": kind(
    among(
      "layout",
      ({ path, value }, { template }) => ["Parameters", "Hidden"].includes(path.at(-2)) && template.Parameters?.[value],
    ),
    otherName,
  ),
  "Form: a rule names nothing": kind(
    among(
      "fields",
      (site, { template }) => hasPlaceholder(site) && template.Parameters[site.value.match(/\$\{(\w+)/)[1]],
    ),
    misspellPlaceholder,
  ),
  "Form: a key is misspelled": kind(
    ({ layout, fields }) => [
      ...layout.filter(({ path }) => path.length <= 3 || (path.length === 5 && path[2] === "ParameterGroups")),
      ...fields.filter(({ path, key }) => path.length <= 4 || (path[3] === "Visible" && /^[A-Z]/.test(key))),
    ],
    misspellKey,
  ),
  "Form: a key is one level too high": kind(
    ({ layout, fields }) => [
      ...layout.filter(({ path }) => path.length === 3),
      ...fields.filter(({ path, key }) => path.length === 4 || key === "Condition"),
    ],
    (site, _, { template }) => site.moveTo(site.path.slice(0, -2).reduce((holder, key) => holder[key], template)),
  ),
  "Meaning: the ID of another kind of resource": kind(
    among(
      "properties",
      ({ key, value }, sites) =>
        /Id$/.test(key) && isMap(value) && sites.template.Resources[value.Ref ?? value["Fn::GetAtt"]?.[0]],
    ),
    (site, { pick }, sites) => {
      const { Type } = sites.template.Resources[site.value.Ref ?? site.value["Fn::GetAtt"][0]];
      const other = pick(
        Object.values(NETWORK)
          .filter((type) => type !== Type && type !== site.type)
          .flatMap((type) => named(sites, type)),
      );
      return other && site.set({ Ref: other });
    },
  ),
  "Meaning: a VSwitch outside its VPC": kind(
    among(
      "properties",
      ({ type, key }, sites) => type === NETWORK.VSwitchId && key === "CidrBlock" && named(sites, NETWORK.VpcId).length,
    ),
    (site) => site.set("172.29.250.0/24"),
  ),
  "Meaning: two VSwitches overlap": (sites, { pick }) => {
    const blocks = sites.properties.filter(({ type, key }) => type === NETWORK.VSwitchId && key === "CidrBlock");
    const first = pick(blocks);
    const second = blocks.find(
      (site) => site !== first && JSON.stringify(site.holder.VpcId) === JSON.stringify(first.holder.VpcId),
    );
    return second?.set(first.value);
  },
  "Meaning: a condition that cannot be true": kind(
    (sites) =>
      [0, 1].flatMap((at) =>
        sites
          .argumentsOf("Fn::Equals", at)
          .filter(({ holder, value }) => isWord(value) && parameterOf({ value: holder[1 - at] }, sites)?.AllowedValues),
      ),
    otherValue,
  ),
  "Meaning: a NoEcho value in an output": kind(
    among("all", ({ path, value }) => path[0] === "Parameters" && path[2] === "NoEcho" && value === true),
    ({ path: [, name] }, { pick }, { template }) => {
      template.Outputs = {
        ...template.Outputs,
        Planted: { Value: pick([{ Ref: name }, { "Fn::Sub": `root:\${${name}}` }]) },
      };
      return `an output of ${name}`;
    },
  ),
};
