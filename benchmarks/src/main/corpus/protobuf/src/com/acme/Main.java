package com.acme;

import com.google.protobuf.*;
import com.google.protobuf.util.*;
import java.io.*;
import java.util.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static void main(String[] args) throws Throwable {
        Api a = Api.newBuilder()
                .setName("n")
                .addMethods(Method.newBuilder().setName("m").setSyntax(Syntax.SYNTAX_PROTO3))
                .setSourceContext(SourceContext.newBuilder().setFileName("f"))
                .build();
        p(Api.parseFrom(a.toByteArray()));
        String j = JsonFormat.printer().print(a);
        p(j);
        var b = Api.newBuilder();
        JsonFormat.parser().merge(j, b);
        p(b.build().equals(a));
        var s = Struct.newBuilder();
        JsonFormat.parser().merge("{\"a\":[1,true,null]}", s);
        p(s);
        p(Any.pack(a).unpack(Api.class).getName());
        p(DynamicMessage.parseFrom(Api.getDescriptor(), a.toByteString())
                .getAllFields()
                .size());
    }
}
