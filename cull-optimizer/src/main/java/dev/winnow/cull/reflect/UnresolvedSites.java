package dev.winnow.cull.reflect;

import dev.winnow.cull.graph.Code;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Collects the sites where tracing left the class or the member unknown. */
final class UnresolvedSites {
    static final int CLASS = 1;
    static final int MEMBER = 2;

    private final Map<Site, Integer> unknown = new LinkedHashMap<>();

    void add(Site site, int parts) {
        unknown.put(site, unknown.getOrDefault(site, 0) | parts);
    }

    List<UnresolvedSite> sorted() {
        Map<String, UnresolvedSite> sorted = new TreeMap<>();
        for (Map.Entry<Site, Integer> entry : unknown.entrySet()) {
            Site site = entry.getKey();
            String parts =
                    entry.getValue() == CLASS ? "class" : entry.getValue() == MEMBER ? "member" : "class and member";
            Code code = site.method().attributes().code();
            int line = code == null ? 0 : code.line(site.offset());
            sorted.put(
                    site.method() + "\0" + (char) line + site.call() + parts,
                    new UnresolvedSite(site.method(), line, site.call(), parts));
        }
        return List.copyOf(sorted.values());
    }
}
