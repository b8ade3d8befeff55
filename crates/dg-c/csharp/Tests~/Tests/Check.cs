using System;
using System.Runtime.CompilerServices;
using System.Text.Json;
using System.Text.Json.Nodes;
using Dg;

/// <summary>The assertions. A test framework would need NuGet.</summary>
internal static class Check
{
    public static void That(bool holds, string about = "", [CallerMemberName] string test = "", [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new InvalidOperationException($"{test} fails at line {line}. {about}");
    }

    /// <summary>Compares two values as JSON.</summary>
    public static void Same(object expected, object found, [CallerMemberName] string test = "", [CallerLineNumber] int line = 0)
    {
        var (a, b) = (JsonSerializer.SerializeToNode(expected), JsonSerializer.SerializeToNode(found));
        That(JsonNode.DeepEquals(a, b), $"Expected {a?.ToJsonString()}, but found {b?.ToJsonString()}.", test, line);
    }

    public static T Throws<T>(Action work, [CallerMemberName] string test = "", [CallerLineNumber] int line = 0) where T : Exception
    {
        try
        {
            work();
        }
        catch (T error)
        {
            return error;
        }
        throw new InvalidOperationException($"{test} throws nothing at line {line}.");
    }

    public static DgException Refused(string field, Action work, [CallerMemberName] string test = "", [CallerLineNumber] int line = 0)
    {
        var error = Throws<DgException>(work, test, line);
        That(error.Kind == DgErrorKind.Input && error.Field == field, $"{error.Kind} in {error.Field}: {error.Message}", test, line);
        return error;
    }
}
