#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Dg
{
    /// <summary>Between an enum's <c>MainPath</c> and the library's <c>main_path</c>.</summary>
    internal static class Choice<T> where T : struct, Enum
    {
        private static readonly Dictionary<string, T> ByName = Enum.GetValues(typeof(T)).Cast<T>().ToDictionary(NameOf);

        internal static T Named(string name) =>
            ByName.TryGetValue(name, out var value) ? value : throw new NotSupportedException($"this package is older than the library, and lacks {name}");

        internal static string NameOf(T value) =>
            string.Concat(value.ToString().Select(sign => char.IsUpper(sign) ? $"_{char.ToLowerInvariant(sign)}" : sign.ToString())).TrimStart('_');
    }
}
