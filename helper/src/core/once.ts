export function once<Value>(compute: () => Value): () => Value {
  let held: { value: Value } | undefined;
  return () => (held ??= { value: compute() }).value;
}

export function onceEach<Value>(compute: (key: string) => Value): (key: string) => Value {
  const held = new Map<string, Value>();
  return (key) => {
    if (!held.has(key)) held.set(key, compute(key));
    return held.get(key) as Value;
  };
}
