import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * Parses YAML files with SnakeYAML. Each input line is one file in Base64. Each output line is that file's node tree in
 * JSON, or null if parsing fails.
 */
public final class Read {
  private static final Map<String, String> TYPES =
      Map.of("str", "string", "int", "number", "float", "number", "bool", "boolean", "map", "", "seq", "");

  private final Set<Node> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      System.out.println(new Read().read(new String(Base64.getDecoder().decode(line), StandardCharsets.UTF_8)));
    }
  }

  private String read(String text) {
    List<Node> documents = new ArrayList<>();
    try {
      new Yaml().composeAll(new StringReader(text)).forEach(documents::add);
    } catch (YAMLException e) {
      return "null";
    }
    return collection("stream", "", documents);
  }

  private String describe(Node node) {
    if (!seen.add(node)) {
      return "{\"kind\":\"alias\"}";
    }
    String name = node.getTag().getValue().replace("tag:yaml.org,2002:", "");
    String tag = TYPES.getOrDefault(name, name);
    if (node instanceof ScalarNode scalar) {
      return "{\"kind\":\"scalar\",\"tag\":" + quote(tag) + ",\"text\":" + quote(scalar.getValue()) + "}";
    }
    if (node instanceof SequenceNode sequence) {
      return collection("sequence", tag, sequence.getValue());
    }
    List<Node> children = new ArrayList<>();
    for (NodeTuple pair : ((MappingNode) node).getValue()) {
      children.add(pair.getKeyNode());
      children.add(pair.getValueNode());
    }
    return collection("mapping", tag, children);
  }

  private String collection(String kind, String tag, List<Node> children) {
    String content = String.join(",", children.stream().map(this::describe).toList());
    return "{\"kind\":" + quote(kind) + ",\"tag\":" + quote(tag) + ",\"content\":[" + content + "]}";
  }

  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      boolean isSafe = c >= ' ' && c <= '~' && c != '"' && c != '\\';
      quoted.append(isSafe ? String.valueOf(c) : String.format("\\u%04x", (int) c));
    }
    return quoted.append('"').toString();
  }
}
