using System;
using System.Linq;
using System.Reflection;
using System.Text.Json;
using Dg;

// With a spec, a seed, a format and options it prints that file, to be compared with dg's.
if (args.Length == 4)
{
    var spec = args[0].Contains('.') ? Spec.Open(args[0]) : Spec.Preset(args[0]);
    var options = JsonSerializer.Deserialize<ExportOptions>(args[3], JsonSerializerOptions.Web);
    using var map = spec.Generate(args[1]);
    using var output = Console.OpenStandardOutput();
    output.Write(map.Export(Enum.Parse<ExportFormat>(args[2], ignoreCase: true), options));
    return;
}

var groups = new[] { typeof(GodotTests), typeof(SampleTests), typeof(SpecTests), typeof(MapTests) };
foreach (var test in groups.SelectMany(group => group.GetMethods(BindingFlags.Public | BindingFlags.Static)))
{
    test.CreateDelegate<Action>()();
    Console.WriteLine($"ok {test.Name}");
}
