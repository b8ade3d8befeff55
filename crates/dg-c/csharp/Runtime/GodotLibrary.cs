#if GODOT
#nullable enable
using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Godot;

namespace Dg
{
    /// <summary>Finds the library beside project.godot, and in an exported game beside the executable.</summary>
    internal static class GodotLibrary
    {
        [ModuleInitializer]
        [SuppressMessage("Usage", "CA2255", Justification = "Godot builds the game itself as a library.")]
        internal static void Register() => NativeLibrary.SetDllImportResolver(typeof(Spec).Assembly, (name, _, _) =>
        {
            if (name != "dg_c") return IntPtr.Zero;
            var folder = OS.HasFeature("editor") ? ProjectSettings.GlobalizePath("res://") : OS.GetExecutablePath().GetBaseDir();
            var file = OS.GetName() switch { "Windows" => "dg_c.dll", "macOS" => "libdg_c.dylib", _ => "libdg_c.so" };
            return NativeLibrary.Load(folder.PathJoin(file));
        });
    }
}
#endif
