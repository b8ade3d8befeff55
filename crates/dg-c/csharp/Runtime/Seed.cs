#nullable enable
using System.Globalization;

namespace Dg
{
    /// <summary>A whole number, or any phrase. <c>42</c> and <c>"42"</c> are one seed.</summary>
    public readonly struct Seed
    {
        private Seed(string text) => Text = text;

        internal string? Text { get; }

        /// <summary>A phrase, or a number's digits.</summary>
        public static implicit operator Seed(string phrase) => new Seed(phrase);

        /// <summary>A number. One below 0 counts as the phrase that spells it.</summary>
        public static implicit operator Seed(int number) => (long)number;

        /// <summary>A number.</summary>
        public static implicit operator Seed(uint number) => (ulong)number;

        /// <summary>A number. One below 0 counts as the phrase that spells it.</summary>
        public static implicit operator Seed(long number) => new Seed(number.ToString(CultureInfo.InvariantCulture));

        /// <summary>A number.</summary>
        public static implicit operator Seed(ulong number) => new Seed(number.ToString(CultureInfo.InvariantCulture));

        /// <summary>The phrase, or the number's digits.</summary>
        public override string ToString() => Text ?? "";
    }
}
