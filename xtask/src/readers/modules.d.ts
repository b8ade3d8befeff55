// What we use of packages that have no types for it.

declare module "gltf-validator" {
  type Issue = { severity: number; code: string; message: string; pointer?: string };
  export function validateBytes(
    data: Uint8Array,
    options: { maxIssues: number },
  ): Promise<{ issues: { messages: Issue[] } }>;
}

declare module "phaser/parser" {
  type MapObject = { type: string; name: string; properties: { name: string; value: unknown }[] };
  function parse(
    name: string,
    json: unknown,
    insertNull: true,
  ): {
    layers: { data: ({ index: number } | null)[][] }[];
    objects: { objects: MapObject[] }[];
    tilesets: { getTileCollisionGroup(gid: number): object | null }[];
  };
  export = parse;
}
