// minpaint through JNA, which also runs on Android.
//
//   java -cp /usr/share/java/jna.jar Minpaint.java
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

public final class Minpaint {
  private interface C extends Library {
    Pointer minpaint_job_new();

    // A pointer has the size of `size_t`, which Java has no type for.
    String minpaint_run(Pointer job, String request, byte[] bytes, Pointer size, Pointer progress, Pointer user);

    void minpaint_job_free(Pointer job);
  }

  private static final C LIBRARY =
      Native.load("minpaint_c", C.class, Map.of(Library.OPTION_STRING_ENCODING, "UTF-8"));
  private static final Pattern PROVED = Pattern.compile("\"status\":\"optimal\",\"count\":(\\d+)");

  /** The reply to a request, both in JSON. */
  public static String run(String request) {
    Pointer job = LIBRARY.minpaint_job_new();
    try {
      return LIBRARY.minpaint_run(job, request, null, null, null, null);
    } finally {
      LIBRARY.minpaint_job_free(job);
    }
  }

  /** LeetCode 3071: the proved fewest edits that write the letter Y. */
  public static int minimumOperationsToWriteY(int[][] grid) {
    return provedCount("stencil", Arrays.deepToString(grid), "\"count_only\": true, ");
  }

  /** freeCodeCamp's Bucket Fill 3: the proved fewest clicks that turn the grid to the target. */
  public static int bucketFill(String[][] grid, String target) {
    Object[] rows =
        Arrays.stream(grid).map(row -> Arrays.stream(row).map(Minpaint::quoted).toArray()).toArray();
    String record = "{\"grid\": " + Arrays.deepToString(rows) + ", \"target\": " + quoted(target) + "}";
    return provedCount("flood", record, "");
  }

  private static int provedCount(String command, String board, String options) {
    String request = "{\"command\": \"%s\", \"board\": %s, \"options\": {%s\"time_limit\": 0}}";
    String reply = run(String.format(request, command, board, options));
    Matcher count = PROVED.matcher(reply);
    if (!count.find()) throw new IllegalArgumentException(reply);
    return Integer.parseInt(count.group(1));
  }

  private static String quoted(String text) {
    return text.chars().mapToObj(c -> String.format("\\u%04x", c)).collect(Collectors.joining("", "\"", "\""));
  }

  public static void main(String[] arguments) {
    System.out.println(minimumOperationsToWriteY(new int[][] {{1, 2, 2}, {1, 1, 0}, {0, 1, 0}}));
    System.out.println(bucketFill(new String[][] {{"红", "红", "G"}, {"B", ".", "G"}}, "G"));
  }
}
