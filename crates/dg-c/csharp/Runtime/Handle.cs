#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Dg
{
    /// <summary>Anything that the library has handed over, and that must go to <c>dg_free</c>.</summary>
    internal sealed unsafe class Handle : SafeHandle
    {
        /// <summary>Passed as NULL.</summary>
        internal static readonly Handle None = new Handle();

        public Handle() : base(IntPtr.Zero, ownsHandle: true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        /// <summary>It must be read inside a <c>using</c> of this handle, which keeps it alive.</summary>
        internal T Read<T>() where T : unmanaged => *(T*)handle;

        protected override bool ReleaseHandle()
        {
            Native.dg_free((void*)handle);
            return true;
        }
    }
}
