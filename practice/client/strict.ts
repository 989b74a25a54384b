/** Members that the language, JSON and Handlebars probe on any object. */
const PROBED = new Set(["then", "toJSON", "toHTML"]);

/** Wraps `object` so that reading a member that it lacks throws instead of giving `undefined`. */
export function strict<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, member, receiver): unknown {
      if (typeof member === "string" && !(member in target) && !PROBED.has(member)) {
        notModelled(`${name}.${member}`);
      }
      return Reflect.get(target, member, receiver);
    },
  });
}

export function notModelled(what: string): never {
  throw new Error(`The practice table does not model ${what}.`);
}

export function notInBothVersions(what: string): never {
  throw new Error(`Foundry V13 and V14 do not share ${what}.`);
}
