#nullable enable
using System;
using System.Threading;
using static Dg.Interop;

namespace Dg
{
    /// <summary>A spec that has been checked once, for many seeds. Several threads may use it at once.</summary>
    public sealed class Generator : IDisposable
    {
        private readonly Handle spec;

        /// <summary>Later changes to the spec do not reach it.</summary>
        public Generator(Spec spec) : this(Spec.Check(spec?.ToJson() ?? throw new ArgumentNullException(nameof(spec)), null)) { }

        internal Generator(Handle spec) => this.spec = spec;

        /// <summary>The map for a seed. It has passed <see cref="Map.Validate"/>.</summary>
        /// <exception cref="OperationCanceledException">The token was cancelled.</exception>
        public Map Generate(Seed seed, CancellationToken cancellation = default)
        {
            if (!cancellation.CanBeCanceled) return Generate(seed, Handle.None);
            using var flag = Native.dg_cancel_new();
            // It is disposed before the flag, and waits for a callback that is running.
            using var registration = cancellation.Register(() => Native.dg_cancel_request(flag));
            try
            {
                return Generate(seed, flag);
            }
            catch (DgException) when (cancellation.IsCancellationRequested)
            {
                throw new OperationCanceledException(cancellation);
            }
        }

        /// <summary>Frees the library's copy of the spec.</summary>
        public void Dispose() => spec.Dispose();

        private unsafe Map Generate(Seed seed, Handle flag) =>
            new Map(Checked(Native.dg_generate(spec, Utf8(seed.Text, nameof(seed)), flag, out var error), error));
    }
}
