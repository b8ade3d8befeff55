#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Dg
{
    /// <summary>Reads the JSON of <c>dg_spec_json</c>, which is valid and has no spaces. Users' text goes to the library.</summary>
    internal sealed class JsonReader
    {
        private readonly string json;
        private int at;

        private JsonReader(string json) => this.json = json;

        internal static Dictionary<string, object?> Read(string json) => (Dictionary<string, object?>)new JsonReader(json).Value()!;

        private bool Take(string word)
        {
            var isNext = string.CompareOrdinal(json, at, word, 0, word.Length) == 0;
            if (isNext) at += word.Length;
            return isNext;
        }

        private object? Value()
        {
            if (Take("{")) return Members();
            if (Take("[")) return Entries();
            if (Take("\"")) return Text();
            if (Take("true")) return true;
            if (Take("false")) return false;
            return Take("null") ? null : Number();
        }

        private Dictionary<string, object?> Members()
        {
            var members = new Dictionary<string, object?>();
            while (!Take("}"))
            {
                var name = (string)Value()!;
                Take(":");
                members[name] = Value();
                Take(",");
            }
            return members;
        }

        private List<object?> Entries()
        {
            var entries = new List<object?>();
            while (!Take("]"))
            {
                entries.Add(Value());
                Take(",");
            }
            return entries;
        }

        private string Text()
        {
            var text = new StringBuilder();
            while (!Take("\""))
            {
                if (Take("\\u"))
                {
                    text.Append((char)Convert.ToInt32(json.Substring(at, 4), 16));
                    at += 4;
                }
                else if (Take("\\"))
                {
                    text.Append(json[at++] switch { 'b' => '\b', 'f' => '\f', 'n' => '\n', 'r' => '\r', 't' => '\t', var sign => sign });
                }
                else
                {
                    text.Append(json[at++]);
                }
            }
            return text.ToString();
        }

        private object Number()
        {
            var start = at;
            while (json[at] is not (',' or ']' or '}')) at++;
            var digits = json.Substring(start, at - start);
            if (long.TryParse(digits, NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture, out var whole)) return whole;
            return double.Parse(digits, NumberStyles.Float, CultureInfo.InvariantCulture);
        }
    }
}
