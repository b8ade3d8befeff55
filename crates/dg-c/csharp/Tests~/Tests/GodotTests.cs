using Dg;
using Godot;

/// <summary>These run first, before any node has been made.</summary>
internal static class GodotTests
{
    public static void TheLibraryIsSoughtInTheProjectWithoutTheSample() => Check.That(Spec.Presets().Count > 0 && ProjectSettings.WasAsked);

    public static void ThemeIsGodotsBesideDg() => Check.Same("Godot", typeof(Theme).Namespace);
}
