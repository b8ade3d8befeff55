// The work of benches/cost.rs, through the package. `unprepared` is `generate` without a Generator,
// and `preset` also asks for the preset each time.
using System;
using Dg;

var spec = Spec.Preset("sprawl");
using var generator = new Generator(spec);
using var map = generator.Generate(0);
for (var seed = 0; seed < int.Parse(args[1]); seed++)
{
    object result = args[0] switch
    {
        "generate" or "rooms" => generator.Generate(seed),
        "unprepared" => spec.Generate(seed),
        "preset" => Spec.Preset("sprawl").Generate(seed),
        "grid" => map.ToGrid(),
        "validate" => map.Validate(),
        "stats" => map.Stats(),
        "solve" => map.Solve(),
        "export" => map.Export(ExportFormat.Json),
        var other => throw new ArgumentException($"unknown work `{other}`"),
    };
    if (args[0] == "rooms") GC.KeepAlive(((Map)result).Dungeon);
    (result as IDisposable)?.Dispose();
}
