#nullable enable
using System;
using System.Collections.Generic;

namespace Dg
{
    /// <summary>What sort of failure a <see cref="DgException"/> is. Later releases may add kinds.</summary>
    public enum DgErrorKind
    {
        /// <summary>A spec, a map or another argument is wrong in itself, or names what the map lacks.</summary>
        Input = 1,
        /// <summary>No map of this seed meets the spec.</summary>
        Unmet = 2,
        /// <summary>The map has no solution. A generated one always has.</summary>
        Unwinnable = 3,
        /// <summary>The search for a solution gave up, so the map may have one or not.</summary>
        Undecided = 4,
        /// <summary>The format cannot hold the map with these options.</summary>
        Export = 5,
        /// <summary>dg has a fault. All specs and maps can still be used.</summary>
        Internal = 7,
    }

    /// <summary>Why dg could not do what was asked.</summary>
    public sealed class DgException : Exception
    {
        internal unsafe DgException(Native.DgError error, bool isPlaced) : base(Interop.Text(error.message))
        {
            Kind = (DgErrorKind)error.kind;
            Field = Interop.OptionalText(error.field);
            if (isPlaced && error.line != UIntPtr.Zero) Place = ((int)error.line, (int)error.column);
            Hints = Interop.Texts(error.hints, error.hint_count);
        }

        internal DgException(string message, string field) : base(message)
        {
            Kind = DgErrorKind.Input;
            Field = field;
            Hints = Array.Empty<string>();
        }

        /// <summary>What sort of failure it is.</summary>
        public DgErrorKind Kind { get; }

        /// <summary>The field, option or argument at fault, as the library names it, such as <c>grid.cell_width</c>.</summary>
        public string? Field { get; }

        /// <summary>Where the mistake stands in the text that was read. Both count from 1.</summary>
        public (int Line, int Column)? Place { get; }

        /// <summary>What might mend it.</summary>
        public IReadOnlyList<string> Hints { get; }

        /// <summary>What is wrong, with a line for each hint.</summary>
        public override string Message => Hints.Count == 0 ? base.Message : $"{base.Message}\n{string.Join("\n", Hints)}";
    }
}
