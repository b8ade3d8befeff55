#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Dg
{
    /// <summary>Writes a tree of dictionaries and lists. .NET Standard has no JSON of its own.</summary>
    internal static class JsonWriter
    {
        internal static string Write(object? value) => Append(new StringBuilder(), value).ToString();

        private static StringBuilder Append(StringBuilder json, object? value) => value switch
        {
            null => json.Append("null"),
            bool flag => json.Append(flag ? "true" : "false"),
            string text => AppendText(json, text),
            double or float or decimal => AppendNumber(json, Convert.ToDouble(value, CultureInfo.InvariantCulture)),
            int or long or uint or ulong or short or ushort or byte or sbyte => json.Append(Convert.ToString(value, CultureInfo.InvariantCulture)),
            List<object?> list => AppendList(json, list),
            Dictionary<string, object?> members => AppendMembers(json, members),
            // No field takes this, so the library refuses it and names the field.
            _ => json.Append("[[]]"),
        };

        private static StringBuilder AppendNumber(StringBuilder json, double number)
        {
            var digits = number.ToString("R", CultureInfo.InvariantCulture);
            // JSON has no such numbers. In a list they are refused, also by a field that takes text.
            return double.IsNaN(number) || double.IsInfinity(number) ? json.Append($"[\"{digits}\"]") : json.Append(digits);
        }

        private static StringBuilder AppendText(StringBuilder json, string text)
        {
            json.Append('"');
            foreach (var sign in text)
            {
                if (sign is < ' ' or '"' or '\\') json.Append("\\u").Append(((int)sign).ToString("x4", CultureInfo.InvariantCulture));
                else json.Append(sign);
            }
            return json.Append('"');
        }

        private static StringBuilder AppendList(StringBuilder json, List<object?> list)
        {
            json.Append('[');
            for (var i = 0; i < list.Count; i++) Append(json.Append(i == 0 ? "" : ","), list[i]);
            return json.Append(']');
        }

        private static StringBuilder AppendMembers(StringBuilder json, Dictionary<string, object?> members)
        {
            json.Append('{');
            var separator = "";
            foreach (var member in members)
            {
                Append(AppendText(json.Append(separator), member.Key).Append(':'), member.Value);
                separator = ",";
            }
            return json.Append('}');
        }
    }
}
