#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Dg
{
    /// <summary>
    /// Some fields of a spec. One that has not been set reads as null, and has its default. Setting null
    /// gives <c>none</c> where the field allows that, and otherwise its default. What is assigned is copied.
    /// </summary>
    public abstract class SpecGroup
    {
        // A group inside another has no fields of its own, so that reading it adds nothing to the spec.
        private Dictionary<string, object?>? own;
        private SpecGroup? outer;
        private string key = "";

        private protected SpecGroup() { }

        /// <summary>The fields that have been set, or null if there are none.</summary>
        private protected Dictionary<string, object?>? Given => outer == null ? own : (Dictionary<string, object?>?)outer.Get(key);

        internal object Copy() => Clone(Given) ?? new Dictionary<string, object?>();

        private protected static object CopyOf(SpecGroup? group) => group?.Copy()!;

        private protected static T Over<T>(object fields, T group) where T : SpecGroup
        {
            group.own = (Dictionary<string, object?>)fields;
            return group;
        }

        private protected static object Part(object tuple, int position) => ((List<object?>)tuple)[position]!;

        private protected static IReadOnlyList<T> ReadList<T>(object list, Func<object, T> read) =>
            ((List<object?>)list).ConvertAll(entry => read(entry!)).AsReadOnly();

        private protected static object WriteList<T>(IReadOnlyList<T> list, Func<T, object?> write) => list.Select(write).ToList();

        private protected static IReadOnlyDictionary<string, T> ReadMap<T>(object map, Func<object, T> read) =>
            ((Dictionary<string, object?>)map).ToDictionary(entry => entry.Key, entry => read(entry.Value!));

        private protected static object WriteMap<T>(IReadOnlyDictionary<string, T> map, Func<T, object?> write) =>
            map.ToDictionary(entry => entry.Key, entry => write(entry.Value));

        private protected T Inner<T>(string name, T group) where T : SpecGroup
        {
            group.outer = this;
            group.key = name;
            return group;
        }

        private protected object? Get(string name) => Given is { } fields && fields.TryGetValue(name, out var value) ? value : null;

        private protected void Put(string name, object? value)
        {
            if (value == null) Given?.Remove(name);
            else PutOrNone(name, value);
        }

        private protected void PutOrNone(string name, object? value)
        {
            var fields = Given;
            if (fields == null)
            {
                fields = new Dictionary<string, object?>();
                if (outer == null) own = fields;
                else outer.PutOrNone(key, fields);
            }
            fields[name] = value;
        }

        private static object? Clone(object? value) => value switch
        {
            Dictionary<string, object?> fields => fields.ToDictionary(field => field.Key, field => Clone(field.Value)),
            List<object?> list => list.ConvertAll(Clone),
            _ => value,
        };
    }
}
