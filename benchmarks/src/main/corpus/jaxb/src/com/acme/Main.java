package com.acme;

import jakarta.xml.bind.*;
import jakarta.xml.bind.annotation.*;
import java.io.*;
import java.util.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public enum K {
        A,
        B
    }

    @XmlRootElement
    public static class O {
        @XmlAttribute
        int id;

        @XmlElementWrapper
        @XmlElement(name = "i")
        List<I> items = new ArrayList<>();

        void afterUnmarshal(Unmarshaller u, Object p) {
            p("after");
        }
    }

    public static class I {
        K k = K.B;

        public K getK() {
            return k;
        }

        public void setK(K k) {
            this.k = k;
        }
    }

    public static void main(String[] args) throws Throwable {
        var c = JAXBContext.newInstance(O.class);
        var o = new O();
        o.id = 3;
        o.items.add(new I());
        var w = new StringWriter();
        c.createMarshaller().marshal(o, w);
        p(w);
        p(((O) c.createUnmarshaller().unmarshal(new StringReader(w.toString())))
                .items
                .get(0)
                .getK());
    }
}
