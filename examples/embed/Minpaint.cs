// A hint for a game, found off the main thread. In Unity or Godot, read the reply with the engine's JSON class.
//
//   mcs Minpaint.cs && mono Minpaint.exe
using System;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

public static class Minpaint
{
#if UNITY_IOS && !UNITY_EDITOR
    const string Library = "__Internal";  // The static library is part of the app itself.
#else
    const string Library = "minpaint_c";
#endif

    [DllImport(Library)] static extern IntPtr minpaint_job_new();
    [DllImport(Library)] static extern void minpaint_cancel(IntPtr job);
    [DllImport(Library)] static extern void minpaint_job_free(IntPtr job);
    [DllImport(Library)]
    static extern IntPtr minpaint_run(IntPtr job, byte[] request, byte[] bytes, UIntPtr size, IntPtr progress, IntPtr user);

    /// Cancelling gives the best answer so far.
    public static string Run(string request, CancellationToken cancelling = default(CancellationToken))
    {
        IntPtr job = minpaint_job_new();
        try
        {
            using (cancelling.Register(() => minpaint_cancel(job)))
            {
                byte[] text = Encoding.UTF8.GetBytes(request + "\0");
                return Marshal.PtrToStringUTF8(minpaint_run(job, text, null, UIntPtr.Zero, IntPtr.Zero, IntPtr.Zero));
            }
        }
        finally
        {
            minpaint_job_free(job);
        }
    }

    public static void Main()
    {
        var patience = new CancellationTokenSource(TimeSpan.FromSeconds(2));
        string request = @"{""command"": ""flood"", ""board"": [""RRG"", ""B.G""], ""options"": {""hint"": true}}";
        Console.WriteLine(Task.Run(() => Run(request, patience.Token)).Result);
    }
}
