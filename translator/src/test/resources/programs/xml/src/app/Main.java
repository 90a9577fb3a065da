// The parts of java.xml that make their own objects by reflection.
package app;

import java.io.*;
import javax.xml.XMLConstants;
import javax.xml.transform.TransformerException;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.*;
import javax.xml.xpath.*;
import org.xml.sax.*;

public class Main {
    static StreamSource source(String text) {
        return new StreamSource(new StringReader(text));
    }

    public static void main(String[] arguments) throws Exception {
        for (String path : new String[] {"/a/b", "count(//b)", "//b[last()]", "//b[contains(., 'y')]", "//b["}) {
            try {
                InputSource document = new InputSource(new StringReader("<a><b>x</b><b>y</b></a>"));
                System.out.println(XPathFactory.newInstance().newXPath().evaluate(path, document));
            } catch (XPathExpressionException e) {
                System.out.println(e.getMessage());
            }
        }
        Schema schema = SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
                .newSchema(source("<schema xmlns='" + XMLConstants.W3C_XML_SCHEMA_NS_URI + "'><element name='a' type='int'/></schema>"));
        schema.newValidator().validate(source("<a>1</a>"));
        try {
            schema.newValidator().validate(source("<a>one</a>"));
        } catch (SAXException e) {
            StringWriter trace = new StringWriter();
            new TransformerException(e).printStackTrace(new PrintWriter(trace));
            System.out.println(e.getMessage() + " " + trace.toString().contains("cvc-datatype-valid"));
        }
    }
}
