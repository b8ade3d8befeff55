#nullable enable
using System;
using System.Text;

namespace Dg
{
    /// <summary>Copies text and lists to and from the library.</summary>
    internal static unsafe class Interop
    {
        // Encoding.UTF8 would put U+FFFD for half a surrogate pair, and so make two seeds one.
        private static readonly UTF8Encoding Strict = new UTF8Encoding(false, throwOnInvalidBytes: true);

        /// <summary>The result of a call, or else its error as an exception.</summary>
        internal static Handle Checked(Handle result, Native.DgError* error, bool isPlaced = true)
        {
            if (error == null) return result;
            try
            {
                throw new DgException(*error, isPlaced);
            }
            finally
            {
                Native.dg_free(error);
                result.Dispose();
            }
        }

        internal static byte[]? Utf8(string? text, string argument)
        {
            if (text == null) return null;
            // The library would take it for the end, and lose the rest.
            if (text.IndexOf('\0') >= 0) throw new DgException($"{argument} must not hold a NUL", argument);
            try
            {
                var bytes = new byte[Strict.GetByteCount(text) + 1];
                Strict.GetBytes(text, 0, text.Length, bytes, 0);
                return bytes;
            }
            catch (EncoderFallbackException)
            {
                throw new DgException($"{argument} must not hold half of a surrogate pair", argument);
            }
        }

        internal static string Text(byte* text)
        {
            var length = 0;
            while (text[length] != 0) length++;
            return Encoding.UTF8.GetString(text, length);
        }

        internal static string? OptionalText(byte* text) => text == null ? null : Text(text);

        internal static int? OptionalId(int id) => id < 0 ? default(int?) : id;

        internal static string[] Texts(byte** first, UIntPtr count) => List((IntPtr*)first, count, text => Text((byte*)text));

        internal static Point[] Points(Native.DgPoints points) => List(points.points, points.count);

        internal static T[] List<T>(T* first, UIntPtr count) where T : unmanaged
        {
            if (count == UIntPtr.Zero) return Array.Empty<T>();
            var list = new T[checked((int)count)];
            var size = list.LongLength * sizeof(T);
            fixed (T* copy = list) Buffer.MemoryCopy(first, copy, size, size);
            return list;
        }

        internal static T[] List<TNative, T>(TNative* first, UIntPtr count, Func<TNative, T> convert) where TNative : unmanaged
        {
            if (count == UIntPtr.Zero) return Array.Empty<T>();
            var list = new T[checked((int)count)];
            for (var i = 0; i < list.Length; i++) list[i] = convert(first[i]);
            return list;
        }

        internal static byte[] TakeBytes(Handle result, Native.DgError* error)
        {
            using var held = Checked(result, error);
            var bytes = held.Read<Native.DgBytes>();
            return List(bytes.data, bytes.size);
        }

        internal static string TakeText(Handle result, Native.DgError* error) => Encoding.UTF8.GetString(TakeBytes(result, error));
    }
}
