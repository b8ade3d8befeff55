#nullable enable
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using static Dg.Interop;

namespace Dg
{
    /// <summary>The language of a text.</summary>
    public enum Syntax
    {
        /// <summary>RON.</summary>
        Ron,
        /// <summary>JSON.</summary>
        Json,
        /// <summary>A graph for Graphviz, which is read as a grown dungeon.</summary>
        Dot,
    }

    /// <summary>What to generate, such as a <see cref="DungeonSpec"/>. It is checked when it is used.</summary>
    public abstract unsafe partial class Spec : SpecGroup
    {
        // Each preset is read once. Callers get copies, so these never change.
        private static readonly ConcurrentDictionary<string, Spec> Originals = new ConcurrentDictionary<string, Spec>();

        // Spares the library from reading an unchanged spec again. Another thread may be using it, so
        // it is left to the finalizer.
        private volatile Tuple<string, Generator>? lastUsed;

        private protected Spec() { }

        /// <summary>The name of its kind, such as <c>dungeon</c>.</summary>
        public abstract string Kind { get; }

        /// <summary>The name and description of each spec that ships with dg.</summary>
        public static IReadOnlyList<(string Name, string Description)> Presets()
        {
            using var result = Checked(Native.dg_presets(out var error), error);
            var list = result.Read<Native.DgPresets>();
            return List(list.presets, list.count, preset => (Text(preset.name), Text(preset.description)));
        }

        /// <summary>The JSON Schema of specs, with each field's description, default and limits.</summary>
        public static string Schema() => TakeText(Native.dg_schema(out var error), error);

        /// <summary>The preset of that name, with every field set.</summary>
        public static Spec Preset(string name)
        {
            var original = Originals.GetOrAdd(name ?? throw new DgException("name is null, but must be text", nameof(name)), ReadPreset);
            var copy = Over(original.Copy(), OfKind(original.Kind));
            copy.lastUsed = original.lastUsed;
            return copy;
        }

        /// <summary>The spec in a file, with the rooms, graphs and image that it names.</summary>
        public static Spec Open(string path) => Take(Native.dg_spec_open(Utf8(path, nameof(path)), out var error), error);

        /// <summary>The spec in a text. The files that it names lead from <paramref name="folder"/>; without one, none is opened.</summary>
        public static Spec Read(string text, Syntax syntax, string? folder = null) =>
            Take(Native.dg_spec_read(Utf8(text, nameof(text)), NameOf(syntax), Utf8(folder, nameof(folder)), out var error), error);

        /// <summary>A <c>wfc</c> spec in a text, with the content of the PNG file that its <c>sample.image</c> names.</summary>
        public static Spec ReadWithImage(string text, Syntax syntax, byte[] image)
        {
            var size = (UIntPtr)(image?.Length ?? 0);
            return Take(Native.dg_spec_read_with_image(Utf8(text, nameof(text)), NameOf(syntax), image, size, out var error), error);
        }

        /// <summary>A copy with every field set, which holds the files that this one names. They lead from <paramref name="folder"/>.</summary>
        public Spec Complete(string? folder = null) => Take(Check(ToJson(), folder), null);

        /// <summary>A copy for exactly that many rooms. A grid is sized to suit.</summary>
        public Spec WithRooms(int count)
        {
            if (count < 0) throw new DgException($"rooms.count is {count}, but cannot be negative", "rooms.count");
            using var spec = Check(ToJson(), null);
            return Take(Native.dg_spec_with_rooms(spec, (uint)count, out var error), error);
        }

        /// <summary>The map for a seed. For many seeds, a <see cref="Generator"/> is quicker.</summary>
        public Map Generate(Seed seed, CancellationToken cancellation = default) => Prepare().Generate(seed, cancellation);

        /// <summary>What it may hold but is unlikely to mean, such as a field that has no effect.</summary>
        public IReadOnlyList<string> Warnings()
        {
            using var spec = Check(ToJson(), null);
            using var result = Checked(Native.dg_spec_warnings(spec, out var error), error);
            var list = result.Read<Native.DgTexts>();
            return Texts(list.texts, list.count);
        }

        /// <summary>The fields that have been set, as a spec's file.</summary>
        public string ToJson() => JsonWriter.Write(new Dictionary<string, object?> { [Kind] = Given ?? Copy() });

        /// <summary>All fields as RON, with a comment on each.</summary>
        public string ToRon()
        {
            using var spec = Check(ToJson(), null);
            return TakeText(Native.dg_spec_ron(spec, out var error), error);
        }

        internal static byte[]? NameOf(Syntax syntax) => Utf8(syntax.ToString().ToLowerInvariant(), nameof(syntax));

        /// <summary>A mistake has no place, since the caller never saw the JSON.</summary>
        internal static Handle Check(string json, string? folder)
        {
            var spec = Native.dg_spec_read(Utf8(json, "spec"), NameOf(Syntax.Json), Utf8(folder, nameof(folder)), out var error);
            return Checked(spec, error, isPlaced: false);
        }

        private static Spec ReadPreset(string name)
        {
            var preset = Take(Native.dg_spec_preset(Utf8(name, nameof(name)), out var error), error);
            preset.Prepare();
            return preset;
        }

        private Generator Prepare()
        {
            var (json, last) = (ToJson(), lastUsed);
            if (last?.Item1 != json) lastUsed = last = Tuple.Create(json, new Generator(Check(json, null)));
            return last.Item2;
        }

        private static Spec Take(Handle result, Native.DgError* failure)
        {
            using var spec = Checked(result, failure);
            var kind = JsonReader.Read(TakeText(Native.dg_spec_json(spec, out var error), error)).Single();
            return Over(kind.Value!, OfKind(kind.Key));
        }
    }
}
