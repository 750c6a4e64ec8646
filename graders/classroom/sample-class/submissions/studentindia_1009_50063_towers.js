function towers(n, from, to, aux) {
  const jobs = [[n, from, to, aux, false]];
  while (jobs.length > 0) {
    const [size, start, goal, spare, ready] = jobs.pop();
    if (ready) console.log(`Move disk ${size} from ${start} to ${goal}`);
    else if (size > 0) {
      jobs.push([size - 1, spare, goal, start, false]);
      jobs.push([size, start, goal, spare, true]);
      jobs.push([size - 1, start, spare, goal, false]);
    }
  }
}
